#include "sirens.hpp"

#include "assignment.hpp"
#include "cell_math.hpp"
#include "merge.hpp"

namespace mapsight::board {
namespace {

constexpr int out_of_reach = -1;
constexpr int longest_reach = 1000;      // cells; it keeps the sum of squared steps within an int
constexpr std::size_t most_sirens = 64;  // real maps have under ten; it bounds the work on a damaged board

/// Steps from a cell over the water, round land and walls, as far as `reach`.
Grid<int> steps_from(const Map& map, CellIndex start, int reach) {
  Grid<int> steps(map.layout.columns(), map.layout.rows(), out_of_reach);
  steps[start] = 0;
  std::vector<CellIndex> queue{start};
  for (std::size_t head = 0; head < queue.size() && steps[queue[head]] < reach; ++head) {
    const CellIndex from = queue[head];
    for (const CellIndex way : {CellIndex{1, 0}, CellIndex{-1, 0}, CellIndex{0, 1}, CellIndex{0, -1}}) {
      const CellIndex to = from + way;
      const auto parts = [&](const Link& wall) { return wall == Link{from, to} || wall == Link{to, from}; };
      if (!steps.contains(to) || steps[to] != out_of_reach || map.layout[to].ground == Ground::land ||
          std::ranges::any_of(map.walls, parts)) {
        continue;
      }
      steps[to] = steps[from] + 1;
      queue.push_back(to);
    }
  }
  return steps;
}

int reach_after(const SirenMoves& sirens, int fleet_moves) {
  const int period = sirens.every.empty() ? 1 : std::ranges::min(sirens.every);
  // A picture may be taken between a fleet's move and the sirens', so one turn is always possible.
  return sirens.reach * std::max(1, (fleet_moves + period - 1) / period);
}

/// Where a siren went that is no longer on its cell and was not sighted, if only one cell within reach is out of view.
std::optional<CellIndex> only_refuge(const Board& board, const Observation& seen, const Grid<int>& steps) {
  std::vector<CellIndex> cells = steps.places();
  std::erase_if(cells, [&](CellIndex cell) {
    const Thing thing = thing_of(board.state[cell].code);
    return steps[cell] == out_of_reach || seen.find(cell) != nullptr ||
           (thing != Thing::nothing && thing != Thing::unknown);
  });
  return cells.size() == 1 ? std::optional(cells.front()) : std::nullopt;
}

/// A row for each known siren. A column for each sighting, then one for each siren that is left without.
Grid<int> pairing_costs(const Board& board, const Observation& seen, const std::vector<CellIndex>& known,
                        const std::vector<CellIndex>& sighted, const std::vector<Grid<int>>& steps) {
  const int sightings = static_cast<int>(sighted.size());
  const int sirens = static_cast<int>(known.size());
  const int unpaired = sirens * longest_reach * longest_reach + 1;  // more than all pairs together
  Grid<int> cost(sightings + sirens, sirens, unpaired);
  for (int siren = 0; siren < sirens; ++siren) {
    for (int sighting = 0; sighting < sightings; ++sighting) {
      const int way = steps[siren][sighted[sighting]];
      // A siren on a cell never read before is no sign that one out of view has moved.
      const bool witnessed =
          seen.find(known[siren]) != nullptr || board.state[sighted[sighting]].seen_at != CellState::never;
      cost[{sighting, siren}] = way != out_of_reach && witnessed ? way * way : unpaired + 1;
    }
  }
  return cost;
}

}  // namespace

void follow_sirens(Board& board, const Observation& seen, int fleet_moves) {
  // With no layout, nothing says that sirens stay put, and on most maps they do not.
  if (board.map.siren_moves.every.empty() && !board.survey) return;
  const std::vector<CellIndex> known = cells_with(board.state, Thing::siren);
  std::vector<CellIndex> sighted;
  for (const Reading& reading : seen.readings) {
    if (reading.thing == Thing::siren) sighted.push_back(reading.cell);
  }
  if (known.empty() || known.size() + sighted.size() > most_sirens) return;

  const int reach = std::min(reach_after(board.map.siren_moves, fleet_moves), longest_reach);
  std::vector<Grid<int>> steps;
  steps.reserve(known.size());
  for (const CellIndex cell : known) steps.push_back(steps_from(board.map, cell, reach));

  const std::vector<int> paired = cheapest_assignment(pairing_costs(board, seen, known, sighted, steps));
  for (std::size_t siren = 0; siren < known.size(); ++siren) {
    const CellIndex from = known[siren];
    const Reading* now = seen.find(from);
    if (paired[siren] < std::ssize(sighted)) {
      if (sighted[paired[siren]] != from) board.followed.push_back({from, sighted[paired[siren]]});
    } else if (now != nullptr && now->thing == Thing::nothing) {
      const std::optional<CellIndex> refuge = only_refuge(board, seen, steps[siren]);
      if (refuge) board.followed.push_back({from, *refuge});
      if (!refuge) vacate(board.state[from]);
    }
  }
  for (const Link& move : board.followed) vacate(board.state[move.from]);
  for (const Link& move : board.followed) infer(board.state[move.to], codes::siren);
}

}  // namespace mapsight::board
