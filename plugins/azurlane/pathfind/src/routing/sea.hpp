#pragma once

#include <array>
#include <mapsight/board/rules/moves.hpp>

namespace mapsight::pathfind {

using board::Ground;
using board::Thing;

/// Cells are numbered row by row, and this number is none of them.
inline constexpr int nowhere = -1;

/// Those of board::Direction, so that `heading ^ 2` is the way back.
inline constexpr int headings = 4;

/// What it costs to enter a cell.
struct Costs {
  int step = 1;
  int ambush = 1;                 ///< instead of `step`, on a map with ambushes
  std::vector<Ground> sheltered;  ///< where there are none
};

struct SeaCell {
  Ground ground = Ground::sea;   ///< what may appear here
  Thing thing = Thing::nothing;  ///< fleets aside; `unknown` until it is seen
  std::array<char, 2> code{};    ///< as the board has it
  board::Effect effect = board::Effect::none;
  board::Closure closure = board::Closure::open;  ///< gates aside, which a route may open
  bool fleet = false;
  bool cleared = false;
  bool fortress = false;
  bool patrolled = false;            ///< an enemy that cannot be seen bounces through it
  Thing suspected = Thing::nothing;  ///< the likeliest hostile to be here unseen
  bool boss_suspected = false;
  int supply = 0;  ///< the ammo left here
  int cost = 1;
  double weight = 0;
  int portal = nowhere;                                                ///< where a move that ends here is carried
  std::array<int, headings> next{nowhere, nowhere, nowhere, nowhere};  ///< nowhere at land, a wall or the border

  [[nodiscard]] bool hostile() const { return effect == board::Effect::hostile; }
  [[nodiscard]] bool under_fire() const { return closure == board::Closure::battery; }
  /// A maze's walls move on by themselves, so routes are found as if it had none. A battery only forces a stop.
  [[nodiscard]] bool closed() const { return closure > board::Closure::maze; }
  [[nodiscard]] bool may_hide_hostile() const {
    const bool spawn_cell =
        ground == Ground::enemy || ground == Ground::siren || ground == Ground::boss || ground == Ground::unknown;
    return !hostile() && (patrolled || suspected != Thing::nothing || (thing == Thing::unknown && spawn_cell));
  }
};

struct SeaGate {
  std::vector<int> cells;
  std::vector<int> keys;  ///< it is closed until all of these are cleared
};

/// A state of the rules in the form that the searches use. It holds what a player knows, and so nothing of the future
/// but the spawn table.
struct Sea {
  const board::Map* map = nullptr;  ///< the one that was charted, which must outlive this
  int columns = 0;
  std::vector<SeaCell> cells;
  std::vector<SeaGate> gates;
  int battles = 0;
  int moves = 0;
  int step_limit = 0;  ///< 0 for none
  int ammo = board::full_ammo;
  bool ambush = false;       ///< it matters which way a move goes
  int fleet = nowhere;       ///< the one to move, whose step limit and ammo those are
  int boss_fleet = nowhere;  ///< where the fleet waits that is to fight the boss, if that is another

  [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
  /// Another fleet is there, so that a click would select it. A misread board may show more than one.
  [[nodiscard]] bool taken(int cell) const { return cells[cell].fleet && cell != fleet; }
  [[nodiscard]] int number(CellIndex cell) const { return cell.row * columns + cell.col; }
  [[nodiscard]] CellIndex place(int cell) const { return {cell % columns, cell / columns}; }
  [[nodiscard]] std::string name(int cell) const { return cell_name(place(cell)); }
};

/// The selected fleet is the one to move.
Sea chart(const board::Map& map, const board::State& state, const Costs& costs);
/// The same, with the cells that the board suspects.
Sea chart(const board::Board& board, const board::State& state, const Costs& costs);

std::vector<int> cells_holding(const Sea& sea, Thing thing);

}  // namespace mapsight::pathfind
