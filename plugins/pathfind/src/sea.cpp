#include "sea.hpp"

namespace mapsight::pathfind {
namespace {

constexpr std::array<CellIndex, headings> heading_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

int entry_cost(Ground ground, bool ambush, const Costs& costs) {
  if (!ambush) return costs.step;
  return std::ranges::count(costs.sheltered, ground) > 0 ? costs.step : costs.ambush;
}

void join_neighbours(Sea& sea, const board::Map& map) {
  const auto afloat = [&](CellIndex cell) {
    return map.layout.contains(cell) && sea.cells[sea.number(cell)].thing != Thing::land;
  };
  for (const CellIndex cell : map.layout.places()) {
    for (int heading = 0; heading < headings; ++heading) {
      const CellIndex next{cell.col + heading_steps[heading].col, cell.row + heading_steps[heading].row};
      if (afloat(cell) && afloat(next)) sea.cells[sea.number(cell)].next[heading] = sea.number(next);
    }
  }
  for (const board::Link& wall : map.walls) {
    std::ranges::replace(sea.cells[sea.number(wall.from)].next, sea.number(wall.to), nowhere);
    std::ranges::replace(sea.cells[sea.number(wall.to)].next, sea.number(wall.from), nowhere);
  }
  for (const board::Link& portal : map.portals) {
    if (afloat(portal.to)) sea.cells[sea.number(portal.from)].portal = sea.number(portal.to);
  }
}

}  // namespace

Sea chart(const board::Board& board, const Costs& costs) {
  const board::Map& map = board.map;
  Sea sea{.columns = map.layout.columns(),
          .spawns = map.spawns,
          .battles = board.battles,
          .step_limit = map.step_limit,
          .ambush = map.ambush};
  sea.cells.reserve(map.layout.columns() * map.layout.rows());
  for (const CellIndex cell : map.layout.places()) {
    const board::Tile& tile = map.layout[cell];
    const board::CellState& state = board.state[cell];
    SeaCell& charted = sea.cells.emplace_back(SeaCell{
        .ground = tile.ground,
        .thing = tile.ground == Ground::land ? Thing::land : board::thing_of(state.code),
        .cleared = state.cleared,
        .cost = entry_cost(tile.ground, map.ambush, costs),
        .weight = tile.weight,
    });
    state.code.copy(charted.code.data(), charted.code.size());
    if (charted.thing == Thing::fleet) {
      (state.code == board::codes::selected_fleet ? sea.fleet : sea.other_fleet) = sea.number(cell);
    }
  }
  join_neighbours(sea, map);
  for (const board::Gate& gate : map.gates) {
    SeaGate& charted = sea.gates.emplace_back();
    for (const CellIndex cell : gate.cells) charted.cells.push_back(sea.number(cell));
    for (const CellIndex key : gate.opened_by) {
      if (!board.turned(key)) charted.keys.push_back(sea.number(key));
    }
  }
  return sea;
}

std::vector<int> cells_holding(const Sea& sea, Thing thing) {
  std::vector<int> found;
  for (int cell = 0; cell < sea.size(); ++cell) {
    if (sea.cells[cell].thing == thing) found.push_back(cell);
  }
  return found;
}

}  // namespace mapsight::pathfind
