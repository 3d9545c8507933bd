#include "tracking/summary.hpp"

#include "cell_math.hpp"
#include "tracking/counts.hpp"

namespace mapsight::board {
namespace {

constexpr float suspected = 0.015F;  // the least chance that makes a suspect, or a doubt
constexpr float hiding = 0.05F;      // the least for which a covered cell is shown as unknown
constexpr float inferred = 0.6F;     // the least at which something is shown that was not read
constexpr double surest = 0.99;      // the model leaves things out, such as an enemy's hull

/// The code for a thing on a cell. An enemy's size and hull may come from different readings.
std::string code_for(Thing thing, const CellState& cell) {
  const std::string_view before = code_under_fleet(cell);
  std::string code(thing_of(before) == thing ? before : "");
  if (thing_of(cell.read) == thing) {
    const std::string known = std::exchange(code, cell.read);
    for (std::size_t i = 0; i < known.size() && thing == Thing::enemy; ++i) {
      if (code[i] == codes::some_enemy[i]) code[i] = known[i];
    }
  }
  if (!code.empty()) return code;
  if (const Spawned* kind = spawned_kind(thing)) return std::string(kind->code);
  return std::string(thing == Thing::ammo ? codes::ammo : thing == Thing::submarine ? codes::submarine : codes::unseen);
}

/// What a cell is to show. A first reading stands until another speaks against it, though the rules do not allow it.
Thing shown_thing(const PerThing& chances, const PerThing& readings, const CellState& cell) {
  const Thing read = cell.read.empty() ? Thing::unknown : thing_of(cell.read);
  const bool first = thing_of(cell.code) == Thing::unknown || (cell.looks <= 1 && thing_of(cell.code) == read);
  if (is_object(read) && first && readings[read] > 0.1F) return read;
  const Thing thing = std::ranges::max(standing_things, {}, [&](Thing one) { return chances[one]; });
  const bool kept = thing == thing_of(code_under_fleet(cell));
  const bool was_read = thing == read || (kept && cell.knowledge == Knowledge::seen);
  const bool looks_empty = read == Thing::nothing && cell.looks > 0;
  const float least = was_read ? 0.5F : looks_empty ? 0.9F : kept ? 0.5F : inferred;
  // What was not read is shown only if it blocks the way, and then it matters less which blocker it is.
  const bool blocks = hostile(thing) || thing == Thing::land;
  const float chance = was_read || (kept && !blocks) ? chances[thing]
                       : blocks                      ? chances.hostile() + chances[Thing::land]
                                                     : 0;
  return chance > least ? thing : Thing::nothing;
}

void show(CellState& cell, Thing thing, const PerThing& chances, bool unknown_ground) {
  const bool as_read = !cell.read.empty() && thing_of(cell.read) == thing;
  const bool as_seen = cell.knowledge == Knowledge::seen && thing_of(code_under_fleet(cell)) == thing;
  const bool covered = thing_of(cell.read) == Thing::unknown;
  const bool unnamed = unknown_ground && cell.read == codes::unseen && chances[Thing::land] > 0.1F;
  std::string code =
      is_object(thing) ? code_for(thing, cell) : std::string(cell.cleared ? codes::cleared : codes::empty);
  cell.knowledge = as_read || as_seen ? Knowledge::seen : Knowledge::inferred;
  cell.confidence = std::min(surest, rounded(chances[thing]));
  cell.shut = thing == Thing::land && !as_read && !as_seen;
  if (thing == Thing::land && (as_read || as_seen)) {
    code = codes::land;
  } else if (!is_object(thing) && !cell.cleared &&
             (cell.read.empty() || ((covered || cell.looks == 0) && chances[Thing::nothing] < 1 - hiding))) {
    code = codes::unseen;
    cell.knowledge = unnamed ? Knowledge::seen : cell.read.empty() ? Knowledge::unseen : Knowledge::hidden;
    cell.confidence = 0;
  }
  cell.code = std::move(code);
  cell.under.clear();
}

/// Puts the likeliest story's fleets on the cells, and notes where the others have theirs.
void show_fleets(const Setting& setting, const Hypotheses& all, const std::vector<double>& shares, Board& board) {
  const Hypothesis& best = all.front();
  Grid<double> chances(board.state.columns(), board.state.rows());
  const std::optional<CellIndex> last_seen = board.fleets[board.selected].cell;  // a lost fleet stays there
  board.fleets = best.game.fleets;
  double lost = 0;  // the probability that nobody knows where the selected one is
  std::optional<CellIndex>& selected = board.fleets[board.selected].cell;
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const Fleet& fleet : all[i].game.fleets) {
      if (fleet.cell) chances[*fleet.cell] += shares[i];
    }
    const std::optional<CellIndex> there = all[i].game.fleets[board.selected].cell;
    lost += there ? 0 : shares[i];
    if (!selected && there && there == last_seen && !best.game.has_fleet(*there)) selected = there;
  }
  for (const CellIndex place : chances.places()) {
    const bool shown = std::ranges::count(board.fleets, place, &Fleet::cell) > 0;
    const double wrong = shown ? 1 - chances[place] : chances[place];
    if (wrong > suspected) board.doubts.push_back({place, wrong, true});
  }
  for (std::size_t i = 0; i < board.fleets.size(); ++i) {
    Fleet& fleet = board.fleets[i];
    fleet.step_limit = likely_limit(setting.map, fleet, best.limits[i]);
    if (!fleet.cell) continue;
    CellState& cell = board.state[*fleet.cell];
    if (is_object(thing_of(cell.code))) cell.under = cell.code;
    cell.code = fleet.cell == selected ? codes::selected_fleet : codes::other_fleet;
    cell.knowledge =
        thing_of(cell.read) == Thing::fleet || cell.read == cell.under ? Knowledge::seen : Knowledge::inferred;
    cell.confidence = std::min(surest, rounded(chances[*fleet.cell]));
    if (fleet.cell == selected && lost > suspected && cell.knowledge == Knowledge::inferred)
      cell.confidence = std::min<double>(cell.confidence, CellState::lost);
    cell.shut = false;
  }
}

/// Kuhn's augmenting path. `ends` has the hostile that is paired with each arrival.
bool pair_up(std::size_t one, const std::vector<std::vector<std::size_t>>& options, std::vector<bool>& tried,
             std::vector<std::optional<std::size_t>>& ends) {
  return std::ranges::any_of(options[one], [&](std::size_t end) {
    if (tried[end]) return false;
    tried[end] = true;
    const bool free = !ends[end] || pair_up(*ends[end], options, tried, ends);
    if (free) ends[end] = one;
    return free;
  });
}

}  // namespace

void summarise(const Setting& setting, const Hypotheses& all, Board& board) {
  const Map& map = setting.map;
  const Hypothesis& best = all.front();
  board.battles = best.game.battles;
  std::vector<double> shares;
  Grid<PerThing> chances(board.state.columns(), board.state.rows());
  for (const Hypothesis& one : all) {
    const auto share = static_cast<float>(shares.emplace_back(probability(map, {&one, 1})));
    if (share < suspected / 10) continue;
    auto sum = chances.begin();
    for (const PerThing& cell : marginals(map, one)) {
      std::ranges::transform(*sum, cell, sum->begin(), [&](float a, float b) { return a + share * b; });
      ++sum;
    }
  }
  board.moves = best.game.moves;
  board.selected = best.game.selected;
  board.memory.walls = best.game.walls;
  board.memory.patrols = beaten_patrols(map, best.game);
  board.suspects.clear();
  board.doubts.clear();
  for (const CellIndex place : board.state.places()) {
    CellState& cell = board.state[place];
    const Square& square = best.game.cells[place];
    std::tie(cell.cleared, cell.gone, cell.spent) = std::tie(square.cleared, square.gone, square.spent);
    board.counted = board.counted || cell.cleared;
    if (!is_water(map, place)) continue;
    const Thing thing = shown_thing(chances[place], best.cells[place], cell);
    show(cell, thing, chances[place], map.layout[place].ground == Ground::unknown);
    const float wrong = 1 - chances[place][thing] - (thing == Thing::nothing ? chances[place][Thing::land] : 0);
    if (wrong > suspected) board.doubts.push_back({place, wrong});
    for (const Spawned& kind : spawned_things) {
      const bool found = kind.thing == thing && cell.knowledge == Knowledge::seen;
      const float chance = chances[place][kind.thing];
      if (chance > suspected && !found) board.suspects.push_back({place, kind.thing, rounded(chance)});
    }
  }
  std::ranges::stable_sort(board.suspects, std::greater{}, &Suspect::chance);
  show_fleets(setting, all, shares, board);
}

std::vector<Link> hostiles_followed(const Map& map, const Grid<CellState>& before, const Grid<CellState>& now) {
  std::vector<Link> moves;
  const State open_sea{.cells = {now.columns(), now.rows()}};
  for (const Thing thing : {Thing::siren, Thing::enemy}) {
    if (moves_of(map, thing) == nullptr) continue;
    const auto only_in = [&](const Grid<CellState>& one, const Grid<CellState>& other) {
      std::vector<CellIndex> cells = one.places();
      std::erase_if(cells, [&](CellIndex cell) {
        return thing_of(code_under_fleet(one[cell])) != thing || thing_of(code_under_fleet(other[cell])) == thing ||
               now[cell].cleared != before[cell].cleared;
      });
      return cells;
    };
    const std::vector<CellIndex> left = only_in(before, now);
    const std::vector<CellIndex> came = only_in(now, before);
    std::vector<std::vector<std::size_t>> options(left.size());
    std::vector<std::optional<std::size_t>> ends(came.size());
    for (std::size_t i = 0; i < left.size(); ++i) {
      const Grid<Reach> reach = reach_from(map, left[i], moves_of(map, thing)->reach, [&](CellIndex a, CellIndex b) {
        return thing == Thing::siren || !walled(map, open_sea, a, b);
      });
      for (std::size_t k = 0; k < came.size(); ++k) {
        if (reach[came[k]].steps > 0) options[i].push_back(k);
      }
      std::ranges::stable_sort(options[i], {}, [&](std::size_t k) { return reach[came[k]].steps; });
      std::vector<bool> tried(came.size());
      pair_up(i, options, tried, ends);
    }
    for (std::size_t k = 0; k < came.size(); ++k) {
      if (ends[k]) moves.push_back({left[*ends[k]], came[k]});
    }
  }
  return moves;
}

}  // namespace mapsight::board
