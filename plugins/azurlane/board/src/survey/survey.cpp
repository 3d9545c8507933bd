#include "survey/survey.hpp"

#include <mapsight/limits.hpp>

#include "cell_math.hpp"
#include "tracking/start.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double faint_reading = 0.65;
constexpr double most_votes = 3;  // so that a long stay in one place cannot fix a mistake for good

/// The line where the board ends on one side once a view is added. `votes` are those for its being the border.
int new_edge(const Board& board, const Observation& seen, CellIndex origin, const Side& side, double& votes) {
  const int edge = side.edge_of(board.state);
  int reached = board.state.empty() ? side.line_of(seen.central + origin) : edge;
  for (const Reading& reading : seen.readings) {
    if (reading.covered) continue;  // what covers it may cover a border too
    if (side.beyond(reading.cell + origin, reached)) reached = side.line_of(reading.cell + origin);
  }
  const Border& border = side.of(seen.borders);
  if (!border.line) {
    constexpr double unnoticed = 0.2;  // a missed border is a much commoner mistake than a false one
    if (reached != edge) votes = std::max(0.0, votes - unnoticed);
    return votes > 0 ? edge : reached;
  }

  const int line = *border.line + side.along(origin);
  const double vote = std::clamp(border.confidence, 0.5, 1.0);
  const auto cut_off = [&](CellIndex cell) {
    return side.beyond(cell, line) && is_object(thing_of(board.state[cell].code));
  };
  // One ship beyond a border may be a wrong reading, but not two.
  if (std::ranges::count_if(board.state.places(), cut_off) > 1) return edge;
  votes = std::min(most_votes, line == edge ? votes + vote : votes - vote);
  if (votes > 0 || line == edge) return edge;
  votes = vote;
  return line;
}

template <class T>
Grid<T> reframed(const Grid<T>& grid, const Sides<int>& edges, const T& fill = {}) {
  Grid<T> framed(edges.right - edges.left, edges.bottom - edges.top, fill);
  for (const CellIndex cell : framed.places()) {
    const CellIndex old = cell + CellIndex{edges.left, edges.top};
    if (grid.contains(old)) framed[cell] = grid[old];
  }
  return framed;
}

/// Gives a story new edges. It forgets what is no longer on the board.
void reframe(Hypothesis& story, const Sides<int>& edges) {
  story.cells = reframed(story.cells, edges, unknown_cell());
  story.game.cells = reframed(story.game.cells, edges);
  const auto lost = [&](CellIndex& cell) {
    return !story.cells.contains(cell = cell - CellIndex{edges.left, edges.top});
  };
  for (Fleet& fleet : story.game.fleets) {
    if (fleet.cell && lost(*fleet.cell)) fleet.cell.reset();
  }
  for (Link wall : std::exchange(story.game.walls, {})) {
    if (!lost(wall.from) && !lost(wall.to)) story.game.walls.push_back(wall);
  }
  story.ignored.reset();
}

void set_ground(Tile& tile, Ground ground) { tile = {ground, name_of(ground)}; }

/// Adds to the spawn table what has been seen and is not yet in it.
void chart_spawns(Board& board) {
  std::vector<Spawn>& spawns = board.map.spawns;
  std::erase_if(spawns, [&](const Spawn& spawn) { return spawn.battle >= board.battles; });
  Spawn latest{.battle = board.battles};
  for (const Spawned& kind : spawned_things) {
    int count = 0;
    for (const CellState& cell : board.state)
      count += static_cast<int>(thing_of(cell.code) == kind.thing || cell.gone == kind.thing);
    for (const Spawn& spawn : spawns) count -= spawn.*kind.count;
    latest.*kind.count = std::max(0, count);
  }
  if (latest != Spawn{.battle = board.battles}) spawns.push_back(latest);
}

}  // namespace

void doubt_covered(Observation& seen) {
  seen.hide([&](const Reading& reading) {
    return reading.covered && reading.confidence < faint_reading && !among(seen.sight, reading.cell);
  });
}

CellIndex extend_survey(Board& board, const Observation& seen, CellIndex origin) {
  Survey& survey = *board.survey;
  Sides<int> edges;
  for (const Side& side : sides) {
    double& votes = side.of(survey.borders);
    side.of(edges) = new_edge(board, seen, origin, side, votes);
    votes = rounded(votes);
  }
  const auto [narrowest, widest] = std::minmax({edges.right - edges.left, edges.bottom - edges.top});
  if (narrowest < 1) throw NoResult("the view's borders leave no cell between them");
  if (widest > limits::board_side) {
    throw Error("the board has grown past the limit of " + std::to_string(limits::board_side) + " columns or rows");
  }
  const CellIndex renumbered{-edges.left, -edges.top};
  if (renumbered == CellIndex{} && edges.right == board.state.columns() && edges.bottom == board.state.rows())
    return {};
  board.map.layout = reframed(board.map.layout, edges, {Ground::unknown, name_of(Ground::unknown)});
  board.state = reframed(board.state, edges);
  board.suspects.clear();
  board.memory.walls.clear();
  if (board.memory.hypotheses) {
    Hypotheses all = *board.memory.hypotheses;
    for (Hypothesis& story : all) reframe(story, edges);
    board.memory.hypotheses = std::make_shared<const Hypotheses>(std::move(all));
  }
  return renumbered;
}

void chart(Board& board) {
  const bool at_start = board.moves == 0 && board.battles == 0;
  for (const CellIndex place : board.state.places()) {
    Tile& tile = board.map.layout[place];
    const CellState& cell = board.state[place];
    // What is covered now was open water if it has been charted so.
    const bool charted = tile.ground != Ground::unknown && tile.ground != Ground::land;
    const bool water = cell.read == codes::empty || (cell.read != codes::unseen && charted);
    const Thing thing = is_object(cell.gone) && cell.gone != Thing::siren && cell.gone != Thing::other
                            ? cell.gone
                            : thing_of(cell.code);
    const auto moves = [](std::optional<Ground> home) {
      return home == Ground::fleet_start || home == Ground::submarine_start || home == Ground::siren;
    };
    // What moves marks its start only until the first move; what does not is forgotten if it proves a wrong reading.
    if (!at_start && thing != Thing::land && (moves(tile.ground) || tile.ground == Ground::ammo)) continue;
    const std::optional<Ground> home = thing == Thing::land                ? Ground::land
                                       : thing == Thing::unknown && !water ? Ground::unknown
                                                                           : home_of(thing);
    set_ground(tile, home && (at_start || !moves(home)) ? *home : Ground::sea);
  }
  chart_spawns(board);
}

}  // namespace mapsight::board
