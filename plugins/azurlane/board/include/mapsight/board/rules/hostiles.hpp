#pragma once

#include <mapsight/board/rules/moves.hpp>

namespace mapsight::board {

/// Whether a hostile that moves after `every` so many of the fleets' moves does so after this one. A siren counts them
/// from the map's first move, and an ordinary enemy from its own appearance.
constexpr bool is_turn(int every, int moves) { return moves > 0 && moves % every == 0; }

/// Whether a thing on a cell moves when its turn comes. A fortress does not, nor one that has caught a fleet.
inline bool is_free_to_move(const Map& map, const State& state, Thing thing, CellIndex cell) {
  return moves_of(map, thing) != nullptr && !is_fixed(map, state, cell) && !state.has_fleet(cell);
}

/// The ways of a hostile that moves. It passes other hostiles, but no fleet. A siren ignores walls.
inline Grid<Reach> hostile_reach(const Map& map, const State& state, Thing thing, CellIndex start) {
  const Grid<Closure> closed = closures(map, state);
  return reach_from(map, start, std::numeric_limits<int>::max(), [&](CellIndex from, CellIndex to) {
    return closed[to] <= Closure::battery && !state.has_fleet(from) &&
           (thing == Thing::siren || !walled(map, state, from, to));
  });
}

/// It stops on no hostile and no pickup, and only a siren stops on a fleet.
inline bool hostile_may_stop(const State& state, Thing thing, CellIndex cell) {
  return state.cells[cell].piece.thing == Thing::nothing && (thing == Thing::siren || !state.has_fleet(cell));
}

/// Where a hostile goes in its turn: towards the nearest fleet.
inline CellIndex chase(const Map& map, const State& state, Thing thing, CellIndex start, const Grid<Reach>& reach) {
  std::vector<CellIndex> nearest;
  for (const Fleet& fleet : state.fleets) {
    std::vector<CellIndex> way = fleet.cell ? way_to(reach, *fleet.cell) : std::vector<CellIndex>();
    if (!way.empty() && (nearest.empty() || way.size() < nearest.size())) nearest = std::move(way);
  }
  nearest.resize(std::min<std::size_t>(nearest.size(), moves_of(map, thing)->reach));
  std::erase_if(nearest, [&](CellIndex cell) { return !hostile_may_stop(state, thing, cell); });
  return nearest.empty() ? start : nearest.back();
}

}  // namespace mapsight::board
