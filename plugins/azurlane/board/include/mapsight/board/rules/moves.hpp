#pragma once

#include <limits>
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

inline bool walled(const Map& map, const State& state, CellIndex a, CellIndex b) {
  const auto parts = [&](const Link& wall) { return wall == Link{a, b} || wall == Link{b, a}; };
  return std::ranges::any_of(map.walls, parts) || std::ranges::any_of(state.walls, parts);
}

/// Why a cell of water cannot be crossed. Only one under a battery's fire can be entered, by a move that ends there.
enum class Closure : std::uint8_t { open, battery, maze, gate, obstacle };

/// Where several reasons hold, the last in that list is given.
inline Grid<Closure> closures(const Map& map, const State& state) {
  constexpr int battery_range = 3;
  constexpr int maze_period = 3;  // moves
  Grid<Closure> closed(map.layout.columns(), map.layout.rows());
  for (const Battery& battery : map.batteries) {
    CellIndex cell = battery.cell;
    for (int i = 0; i < battery_range && state.cells[battery.cell].spent == 0; ++i) {
      cell = step_from(cell, direction_steps.at(static_cast<std::size_t>(battery.facing)));
      if (is_water(map, cell)) closed[cell] = Closure::battery;
    }
  }
  if (!map.maze.empty()) {
    for (const CellIndex cell : map.maze[state.moves / maze_period % map.maze.size()]) closed[cell] = Closure::maze;
  }
  for (const Gate& gate : map.gates) {
    if (std::ranges::all_of(gate.opened_by, [&](CellIndex key) { return state.cells[key].cleared; })) continue;
    for (const CellIndex cell : gate.cells) closed[cell] = Closure::gate;
  }
  auto closure = closed.begin();
  for (const Square& square : state.cells) {
    if (square.shut || square.piece.effect == Effect::obstacle) *closure = Closure::obstacle;
    ++closure;
  }
  return closed;
}

inline constexpr int out_of_reach = -1;

/// How a search has come to a cell.
struct Reach {
  int steps = out_of_reach;
  CellIndex from;
};

/// The fewest steps over water to each cell, as far as `most`. `passable(from, to)` says which steps may be taken.
/// Ties are broken as the game breaks them: down, up, right, left.
template <class Passable>
Grid<Reach> reach_from(const Map& map, CellIndex start, int most, Passable passable) {
  constexpr std::array<CellIndex, 4> order{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
  Grid<Reach> reach(map.layout.columns(), map.layout.rows());
  reach[start].steps = 0;
  std::vector<CellIndex> queue{start};
  for (std::size_t head = 0; head < queue.size() && reach[queue[head]].steps < most; ++head) {
    const CellIndex from = queue[head];
    for (const CellIndex step : order) {
      const CellIndex to = step_from(from, step);
      if (!is_water(map, to) || reach[to].steps != out_of_reach || !passable(from, to)) continue;
      reach[to] = {reach[from].steps + 1, from};
      queue.push_back(to);
    }
  }
  return reach;
}

/// The cells after the search's start on its way to `goal`; empty if there is none.
inline std::vector<CellIndex> way_to(const Grid<Reach>& reach, CellIndex goal) {
  std::vector<CellIndex> way(std::max(0, reach[goal].steps));
  for (auto cell = way.rbegin(); cell != way.rend(); goal = reach[goal].from) *cell++ = goal;
  return way;
}

/// The most steps in one of a fleet's moves; 0 for no limit.
inline int step_limit_of(const Map& map, const Fleet& fleet) {
  return fleet.step_limit > 0 ? fleet.step_limit : map.step_limit;
}

/// Why a click on a cell makes no move.
enum class Illegal : std::uint8_t {
  none,
  no_fleet,     ///< the selected fleet is not on the map
  own_cell,     ///< it is there already, with nothing to fight
  other_fleet,  ///< the click would select that one
  no_way,       ///< land, walls, closed cells or hostiles cut the cell off
  too_far,      ///< past the step limit
};

struct Course {
  Illegal refusal = Illegal::none;
  std::vector<CellIndex> way;  ///< the cells entered, the goal last; for a fight where it is, the fleet's own
};

/// What the game makes of a click for the selected fleet. One that is too far still has its way. A fleet that is caught
/// fights where it is, whichever water is clicked.
inline Course check_move(const Map& map, const State& state, CellIndex goal) {
  if (!state.fleet().cell) return {Illegal::no_fleet};
  const CellIndex start = *state.fleet().cell;
  if (!is_water(map, goal)) return {Illegal::no_way};
  if (goal != start && state.has_fleet(goal)) return {Illegal::other_fleet};
  if (state.caught(state.fleet())) return {.way = {start}};
  if (goal == start) return {Illegal::own_cell};
  const Grid<Closure> closed = closures(map, state);
  const auto passable = [&](CellIndex from, CellIndex to) {
    const bool open = closed[to] == Closure::open || (to == goal && closed[to] == Closure::battery);
    return open && !state.cells[from].piece.hostile() && !walled(map, state, from, to);
  };
  std::vector<CellIndex> way = way_to(reach_from(map, start, std::numeric_limits<int>::max(), passable), goal);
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
  int siren_turns = 0;  ///< the sirens whose turn came, whether they moved or not
};

/// Counts a battle of the selected fleet.
inline void win_battle(State& state, Outcome& outcome) {
  ++state.battles;
  ++outcome.battles;
  state.fleet().ammo = std::max(0, state.fleet().ammo - 1);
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
    if (!square.piece.decoy && !emptied) square.gone = square.piece.thing;
    square.piece = {};
  }
  if (map.batteries.empty() || closures(map, state)[cell] == Closure::battery) return;
  for (const Battery& battery : map.batteries) {
    if (steps_between(battery.cell, cell) == 1) state.cells[battery.cell].spent = 1;
  }
}

/// Takes a fleet off the map, as after a battle that it has lost. If it was selected, the next one is.
inline void sink(State& state, Fleet& fleet) {
  fleet.cell.reset();
  fleet.sunk = true;
  for (std::size_t i = 0; i < state.fleets.size() && state.fleet().sunk; ++i) {
    state.selected = (state.selected + 1) % static_cast<int>(state.fleets.size());
  }
}

/// The index of the fleet that the Switch button selects. It is the selected one, if no other is on the map.
inline int next_fleet(const State& state) {
  const int count = static_cast<int>(state.fleets.size());
  int next = (state.selected + 1) % count;
  while (next != state.selected && state.fleets[next].sunk) next = (next + 1) % count;
  return next;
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
