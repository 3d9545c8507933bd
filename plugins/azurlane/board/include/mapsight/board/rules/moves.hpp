#pragma once

#include <mapsight/board/rules/spawns.hpp>

namespace mapsight::board {

/// One step in each Direction.
inline constexpr std::array<CellIndex, 4> direction_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr CellIndex step_from(CellIndex cell, CellIndex step) { return {cell.col + step.col, cell.row + step.row}; }

/// Four-way steps between two cells on open water.
inline int steps_between(CellIndex a, CellIndex b) { return std::abs(a.col - b.col) + std::abs(a.row - b.row); }

inline bool is_water(const Map& map, CellIndex cell) {
  return map.layout.contains(cell) && map.layout[cell].ground != Ground::land;
}

inline bool walled(const Map& map, CellIndex a, CellIndex b) {
  return std::ranges::any_of(map.walls, [&](const Link& wall) { return wall == Link{a, b} || wall == Link{b, a}; });
}

/// Why a cell of water can be neither entered nor crossed.
enum class Closure : std::uint8_t { open, maze, gate, battery, obstacle };

/// Where several reasons hold, the last in that list is given.
inline Grid<Closure> closures(const Map& map, const State& state) {
  constexpr int battery_range = 3;
  constexpr int maze_period = 3;  // moves
  Grid<Closure> closed(map.layout.columns(), map.layout.rows());
  if (!map.maze.empty()) {
    for (const CellIndex cell : map.maze[state.moves / maze_period % map.maze.size()]) closed[cell] = Closure::maze;
  }
  for (const Gate& gate : map.gates) {
    if (std::ranges::all_of(gate.opened_by, [&](CellIndex key) { return state.cells[key].cleared; })) continue;
    for (const CellIndex cell : gate.cells) closed[cell] = Closure::gate;
  }
  for (const Battery& battery : map.batteries) {
    CellIndex cell = battery.cell;
    for (int i = 0; i < battery_range && state.cells[battery.cell].spent == 0; ++i) {
      cell = step_from(cell, direction_steps.at(static_cast<std::size_t>(battery.facing)));
      if (is_water(map, cell)) closed[cell] = Closure::battery;
    }
  }
  auto closure = closed.begin();
  for (const Square& square : state.cells) {
    if (square.shut || square.piece.effect == Effect::obstacle) *closure = Closure::obstacle;
    ++closure;
  }
  return closed;
}

inline constexpr int out_of_reach = -1;

/// The fewest steps over water to each cell, as far as `reach`. `passable(from, to)` says which steps may be taken.
template <class Passable>
Grid<int> steps_from(const Map& map, CellIndex start, int reach, Passable passable) {
  Grid<int> steps(map.layout.columns(), map.layout.rows(), out_of_reach);
  steps[start] = 0;
  std::vector<CellIndex> queue{start};
  for (std::size_t head = 0; head < queue.size() && steps[queue[head]] < reach; ++head) {
    const CellIndex from = queue[head];
    for (const CellIndex step : direction_steps) {
      const CellIndex to = step_from(from, step);
      if (!is_water(map, to) || steps[to] != out_of_reach || !passable(from, to)) continue;
      steps[to] = steps[from] + 1;
      queue.push_back(to);
    }
  }
  return steps;
}

/// The cells after `start` on a shortest way to `goal`; empty if there is none.
template <class Passable>
std::vector<CellIndex> shortest_way(const Map& map, CellIndex start, CellIndex goal, Passable passable) {
  const Grid<int> steps = steps_from(map, start, map.layout.columns() * map.layout.rows(), passable);
  std::vector<CellIndex> way;
  for (CellIndex cell = goal; steps[cell] > 0;) {
    way.push_back(cell);
    cell = step_from(cell, *std::ranges::find_if(direction_steps, [&](CellIndex step) {
                       const CellIndex before = step_from(cell, step);
                       return steps.contains(before) && steps[before] == steps[cell] - 1 && passable(before, cell);
                     }));
  }
  std::ranges::reverse(way);
  return way;
}

/// Whether a hostile that moves can take a step over water. Sirens ignore walls.
inline bool hostile_may_step(const Map& map, Thing thing, CellIndex from, CellIndex to) {
  return thing == Thing::siren || !walled(map, from, to);
}

/// The most steps in one of a fleet's moves; 0 for no limit.
inline int step_limit_of(const Map& map, const Fleet& fleet) {
  return fleet.step_limit > 0 ? fleet.step_limit : map.step_limit;
}

/// Why a click on a cell makes no move.
enum class Illegal : std::uint8_t {
  none,
  no_fleet,     ///< the selected fleet is not on the map
  caught,       ///< it has to fight where it is
  own_cell,     ///< it is there already, with nothing to fight
  other_fleet,  ///< the click would select that one
  no_way,       ///< land, walls, closed cells or hostiles cut the cell off
  too_far,      ///< past the step limit
};

struct Course {
  Illegal refusal = Illegal::none;
  std::vector<CellIndex> way;  ///< the cells entered, the goal last; for a fight where it is, the fleet's own
};

/// What the game makes of a click for the selected fleet. One that is too far still has its way.
inline Course check_move(const Map& map, const State& state, CellIndex goal) {
  if (!state.fleet().cell) return {Illegal::no_fleet};
  const CellIndex start = *state.fleet().cell;
  if (state.caught(state.fleet())) return goal == start ? Course{.way = {start}} : Course{Illegal::caught};
  if (goal == start) return {Illegal::own_cell};
  if (!is_water(map, goal)) return {Illegal::no_way};
  if (state.has_fleet(goal)) return {Illegal::other_fleet};
  const Grid<Closure> closed = closures(map, state);
  std::vector<CellIndex> way = shortest_way(map, start, goal, [&](CellIndex from, CellIndex to) {
    return !state.cells[from].piece.hostile() && closed[to] == Closure::open && !walled(map, from, to);
  });
  if (way.empty()) return {Illegal::no_way};
  const int limit = step_limit_of(map, state.fleet());
  return {limit > 0 && std::ssize(way) > limit ? Illegal::too_far : Illegal::none, std::move(way)};
}

/// What a move did.
struct Outcome {
  struct Taken {
    CellIndex cell;
    Piece piece;
  };

  Illegal refusal = Illegal::none;  ///< if there is one, nothing changed
  std::vector<CellIndex> way;       ///< the cells entered, and then the far end of a portal
  bool ambushed = false;            ///< it stopped short
  int battles = 0;                  ///< won
  std::vector<Taken> taken;         ///< the hostiles beaten, decoys dispelled and things picked up
  std::vector<Link> hostile_moves;
};

/// Counts a battle of the selected fleet.
inline void win_battle(State& state, Outcome& outcome) {
  ++state.battles;
  ++outcome.battles;
  state.fleet().ammo = std::max(0, state.fleet().ammo - 1);
  for (Square& square : state.cells) square.shut = false;
}

/// Puts the selected fleet on a cell, where it beats, picks up or loads whatever is there.
inline void stop_on(const Map& map, State& state, CellIndex cell, Outcome& outcome) {
  Fleet& fleet = state.fleet();
  Square& square = state.cells[cell];
  fleet.cell = cell;
  if (square.piece.hostile() && !square.piece.decoy) {
    square.cleared = true;
    state.won = state.won || square.piece.thing == Thing::boss;
    win_battle(state, outcome);
  }
  if (square.piece.thing == Thing::ammo) {
    const int loaded = std::max(0, std::min(supply_ammo - square.spent, full_ammo - fleet.ammo));
    fleet.ammo += loaded;
    square.spent += loaded;
  }
  const bool emptied = square.piece.thing == Thing::ammo && square.spent >= supply_ammo;
  if (square.piece.hostile() || square.piece.effect == Effect::pickup || emptied) {
    outcome.taken.push_back({cell, square.piece});
    square.piece = {};
  }
  for (const Battery& battery : map.batteries) {
    if (steps_between(battery.cell, cell) == 1) state.cells[battery.cell].spent = 1;
  }
}

/// Ends a move of the selected fleet on a cell, legal or not, and carries it through a portal there. This is all that
/// a player can be sure of: nothing spawns, and no hostile moves.
inline Outcome arrive(const Map& map, State& state, CellIndex cell) {
  Outcome outcome{.way = {cell}};
  const bool sailed = state.fleet().cell != cell;
  ++state.moves;
  stop_on(map, state, cell, outcome);
  const auto portal = std::ranges::find(map.portals, cell, &Link::from);
  if (sailed && portal != map.portals.end() && is_water(map, portal->to) && !state.has_fleet(portal->to)) {
    outcome.way.push_back(portal->to);
    stop_on(map, state, portal->to, outcome);
  }
  return outcome;
}

}  // namespace mapsight::board
