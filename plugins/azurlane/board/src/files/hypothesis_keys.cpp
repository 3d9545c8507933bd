#include <zlib.h>

#include "files/cell_keys.hpp"
#include "tracking/hypothesis.hpp"

namespace mapsight::board {

/// A hypothesis as written. It lists only the cells that have something to say.
struct WrittenHypothesis {
  double weight = 1;
  std::vector<Fleet> fleets;
  int selected = 1;
  int battles = 0;
  int moves = 0;
  std::array<int, spawned_things.size()> standing{};
  std::vector<std::array<int, std::tuple_size_v<LimitChances>>> limits;
  std::optional<IgnoredMove> ignored;
  bool gaps = false;
  std::vector<Link> walls;
  std::vector<CellIndex> patrols;
  std::vector<CellIndex> cleared;
  Named<Thing> gone;
  Named<int> spent;
  Named<Named<int>> chances;  ///< by thing and cell, in parts of 10,000
};

void describe(Record<WrittenHypothesis>& one) {
  one.required("weight", &WrittenHypothesis::weight, between(1e-200, 1e200));
  one.required("fleets", &WrittenHypothesis::fleets);
  one.field("selected", &WrittenHypothesis::selected, between(1, 1000));
  one.field("battles", &WrittenHypothesis::battles, between(0, any_count));
  one.field("moves", &WrittenHypothesis::moves, between(0, any_count));
  one.field("standing", &WrittenHypothesis::standing, between(-1e4, 1e4));
  one.field("limits", &WrittenHypothesis::limits, between(0, 1e4));
  one.field("ignored", &WrittenHypothesis::ignored, {}, Presence::rare);
  one.field("gaps", &WrittenHypothesis::gaps, {}, Presence::rare);
  one.field("walls", &WrittenHypothesis::walls, {}, Presence::rare);
  one.field("patrols", &WrittenHypothesis::patrols, {}, Presence::rare);
  one.field("cleared", &WrittenHypothesis::cleared, {}, Presence::rare);
  one.field("gone", &WrittenHypothesis::gone, one_of(thing_names), Presence::rare);
  one.field("spent", &WrittenHypothesis::spent, between(0, 1000), Presence::rare);
  one.field("chances", &WrittenHypothesis::chances, between(0, 1e4));
}

namespace {

constexpr double parts = 1e4;

int in_parts(float chance) { return static_cast<int>(std::lround(chance * parts)); }
float from_parts(int count) { return static_cast<float>(count / parts); }

WrittenHypothesis written_form(const Map& map, const Hypothesis& one) {
  const State& game = one.game;
  WrittenHypothesis written{
      one.weight, game.fleets, game.selected + 1,        game.battles, game.moves, {}, {}, one.ignored,
      one.gaps,   game.walls,  beaten_patrols(map, game)};
  std::ranges::transform(spawned_things, written.standing.begin(),
                         [&](const auto& kind) { return one.standing.*kind.count; });
  for (const LimitChances& limit : one.limits)
    std::ranges::transform(limit, written.limits.emplace_back().begin(), in_parts);
  const std::vector<CellIndex> places = one.cells.places();
  for (const CellIndex cell : places) {
    const Square& square = game.cells[cell];
    if (square.cleared) written.cleared.push_back(cell);
    if (square.gone != Thing::nothing) written.gone.emplace_back(cell_name(cell), square.gone);
    if (square.spent > 0) written.spent.emplace_back(cell_name(cell), square.spent);
  }
  for (const Thing thing : standing_things) {
    Named<int> cells;
    for (const CellIndex cell : places) {
      if (one.cells[cell][thing] > 0) cells.emplace_back(cell_name(cell), in_parts(one.cells[cell][thing]));
    }
    if (!cells.empty()) written.chances.emplace_back(name_of(thing), std::move(cells));
  }
  return written;
}

Hypothesis read_hypothesis(const Map& map, const WrittenHypothesis& written, const Node& node) {
  if (written.selected > std::ssize(written.fleets) || written.limits.size() != written.fleets.size())
    throw PipelineError(node.where, "this hypothesis does not have as many fleets as its other keys say");
  const int columns = map.layout.columns();
  const int rows = map.layout.rows();
  Hypothesis one{.weight = written.weight,
                 .game = {{columns, rows}, written.fleets, written.selected - 1, written.battles, written.moves},
                 .cells = {columns, rows, PerThing::only(Thing::nothing)},
                 .ignored = written.ignored,
                 .gaps = written.gaps};
  one.game.walls = written.walls;
  one.game.patrols = patrols_without(map, written.patrols);
  for (std::size_t i = 0; i < spawned_things.size(); ++i)
    one.standing.*spawned_things.at(i).count = written.standing.at(i);
  for (const auto& limit : written.limits) std::ranges::transform(limit, one.limits.emplace_back().begin(), from_parts);
  Findings findings;
  const auto cell = [&](const std::string& name) { return read_cell({name, node.where}, map.layout, findings); };
  for (const CellIndex place : written.cleared) one.game.cells[place].cleared = true;
  for (const auto& [name, thing] : written.gone) one.game.cells[cell(name)].gone = thing;
  for (const auto& [name, spent] : written.spent) one.game.cells[cell(name)].spent = spent;
  for (const auto& [word, cells] : written.chances) {
    const auto* thing = std::ranges::find(standing_things, word, [](Thing kind) { return name_of(kind); });
    if (thing == standing_things.end()) throw PipelineError(node.where, quote(word) + " cannot stand on a cell");
    for (const auto& [name, count] : cells) one.cells[cell(name)].add(*thing, from_parts(count));
  }
  findings.raise();
  return one;
}

/// A checksum of what people may edit in a board file.
std::string checksum(const Board& board) {
  std::string text =
      std::to_string(board.battles) + ' ' + std::to_string(board.moves) + ' ' + std::to_string(board.selected);
  for (const CellState& cell : board.state) text += cell.code + cell.under + std::to_string(cell.spent);
  for (const Fleet& fleet : board.fleets) text += ' ' + std::to_string(fleet.ammo);
  return std::to_string(crc32(0, reinterpret_cast<const Bytef*>(text.data()), static_cast<uInt>(text.size())));
}

}  // namespace

void describe_hypotheses(Record<Board>& board) {
  constexpr std::size_t most = 100;
  using Written = std::vector<WrittenHypothesis>;
  const auto get = [](const Board& b) {
    Written all;
    for (const Hypothesis& one : b.memory.hypotheses ? std::span(*b.memory.hypotheses) : std::span<const Hypothesis>())
      all.push_back(written_form(b.map, one));
    return all;
  };
  const auto set = [](Board& b, const Written& written, const Node& list) {
    if (written.size() > most)
      throw PipelineError(list.where, "a board has at most " + std::to_string(most) + " hypotheses");
    Hypotheses all;
    for (std::size_t i = 0; i < written.size(); ++i) all.push_back(read_hypothesis(b.map, written[i], list.items[i]));
    const auto differs = [&](const Hypothesis& one) {
      return one.game.fleets.size() != all.front().game.fleets.size();
    };
    if (std::ranges::any_of(all, differs))
      throw PipelineError(list.where, "these hypotheses differ in their number of fleets");
    if (!all.empty()) b.memory.hypotheses = std::make_shared<const Hypotheses>(std::move(all));
  };
  board.derived("hypotheses", get, set, {}, Presence::rare);
  // An edited board has the last word: tracking goes on from what it says.
  board.derived("checksum", checksum, [](Board& b, const std::string& sum, const Node&) {
    if (sum != checksum(b)) b.memory.hypotheses.reset();
  });
}

}  // namespace mapsight::board
