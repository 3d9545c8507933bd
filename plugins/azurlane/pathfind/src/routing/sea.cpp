#include "routing/sea.hpp"

namespace mapsight::pathfind {
namespace {

int entry_cost(Ground ground, bool ambush, const Costs& costs) {
  if (!ambush) return costs.step;
  return std::ranges::count(costs.sheltered, ground) > 0 ? costs.step : costs.ambush;
}

void join_neighbours(Sea& sea, const board::Map& map, const board::State& state) {
  for (int from = 0; from < sea.size(); ++from) {
    const CellIndex cell = sea.place(from);
    for (int heading = 0; heading < headings && is_water(map, cell); ++heading) {
      const CellIndex next = board::step_from(cell, board::direction_steps.at(heading));
      if (is_water(map, next)) sea.cells[from].next[heading] = sea.number(next);
    }
  }
  std::vector<board::Link> walls = map.walls;
  walls.insert(walls.end(), state.walls.begin(), state.walls.end());
  for (const board::Link& wall : walls) {
    std::ranges::replace(sea.cells[sea.number(wall.from)].next, sea.number(wall.to), nowhere);
    std::ranges::replace(sea.cells[sea.number(wall.to)].next, sea.number(wall.from), nowhere);
  }
  for (const board::Link& portal : map.portals) {
    if (is_water(map, portal.to)) sea.cells[sea.number(portal.from)].portal = sea.number(portal.to);
  }
}

void add_mechanics(Sea& sea, const board::Map& map, const board::State& state) {
  for (const board::Gate& gate : map.gates) {
    SeaGate& charted = sea.gates.emplace_back();
    for (const CellIndex cell : gate.cells) charted.cells.push_back(sea.number(cell));
    for (const CellIndex key : gate.opened_by) {
      if (!state.cells[key].cleared) charted.keys.push_back(sea.number(key));
    }
  }
  for (const CellIndex cell : map.fortresses) sea.cells[sea.number(cell)].fortress = !state.cells[cell].cleared;
  for (std::size_t i = 0; i < state.patrols.size(); ++i) {
    for (const CellIndex cell : map.patrols[i]) sea.cells[sea.number(cell)].patrolled |= state.patrols[i].has_value();
  }
}

}  // namespace

Sea chart(const board::Map& map, const board::State& state, const Costs& costs) {
  Sea sea{.map = &map,
          .columns = map.layout.columns(),
          .battles = state.battles,
          .moves = state.moves,
          .step_limit = step_limit_of(map, state.fleet()),
          .ammo = state.fleet().ammo,
          .ambush = map.ambush};
  const board::Grid<board::Closure> closures = board::closures(map, state);
  sea.cells.reserve(map.layout.columns() * map.layout.rows());
  for (const CellIndex cell : map.layout.places()) {
    const board::Tile& tile = map.layout[cell];
    const board::Square& square = state.cells[cell];
    const bool land = tile.ground == Ground::land;
    sea.cells.push_back({
        .ground = spawn_ground(map, cell),
        .thing = land ? Thing::land : square.piece.thing,
        .code = square.piece.letters,
        .effect = land ? board::Effect::none : square.piece.effect,
        .closure = closures[cell] == board::Closure::gate ? board::Closure::open : closures[cell],
        .cleared = square.cleared,
        .supply = square.piece.thing == Thing::ammo ? board::supply_ammo - square.spent : 0,
        .cost = entry_cost(tile.ground, map.ambush, costs),
        .weight = tile.weight,
    });
  }
  for (const board::Fleet& fleet : state.fleets) {
    if (!fleet.cell || !is_water(map, *fleet.cell)) continue;
    const int cell = sea.number(*fleet.cell);
    sea.cells[cell].fleet = true;
    if (&fleet == &state.fleet()) sea.fleet = cell;
  }
  join_neighbours(sea, map, state);
  add_mechanics(sea, map, state);
  return sea;
}

Sea chart(const board::Board& board, const board::State& state, const Costs& costs) {
  Sea sea = chart(board.map, state, costs);
  for (const board::Suspect& suspect : board.suspects) {
    SeaCell& cell = sea.cells[sea.number(suspect.cell)];
    if (board::hostile(suspect.thing) && cell.suspected == Thing::nothing) cell.suspected = suspect.thing;
    cell.boss_suspected |= suspect.thing == Thing::boss;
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
