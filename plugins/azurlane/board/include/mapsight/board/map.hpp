#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <mapsight/board/grid.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace mapsight::board {

/// What a layout says of a cell. `enemy`, `boss`, `mystery` and `siren` are where one may appear.
/// `unknown` may be any of the others.
enum class Ground : std::uint8_t {
  sea,
  land,
  fleet_start,
  submarine_start,
  enemy,
  boss,
  mystery,
  siren,
  ammo,
  unknown
};

/// The layout's code for each Ground, in order.
inline constexpr std::array<std::string_view, 10> ground_codes{"--", "++", "SP", "__", "ME",
                                                               "MB", "MM", "MS", "MA", "??"};

struct Tile {
  Ground ground = Ground::sea;
  std::string code = "--";  ///< in the letter case of its author, who may use it as a mark
  double weight = 0;        ///< the author's dislike of a target here: lower goes first; 0 where a map gives none

  bool operator==(const Tile&) const = default;
};

/// What appears once `battle` battles are won.
struct Spawn {
  int battle = 0;
  int enemy = 0;
  int siren = 0;
  int mystery = 0;
  int boss = 0;

  bool operator==(const Spawn&) const = default;
};

/// Two cells: the neighbours that a wall parts, both ways, or the ends of a one-way portal.
struct Link {
  CellIndex from;
  CellIndex to;

  bool operator==(const Link&) const = default;
};

/// `cells` cannot be entered until all of `opened_by` are cleared.
struct Gate {
  std::vector<CellIndex> cells;
  std::vector<CellIndex> opened_by;

  bool operator==(const Gate&) const = default;
};

/// How sirens move, or ordinary enemies on the few maps where they do.
struct SirenMoves {
  std::vector<int> every;  ///< fleet moves between a siren's own, one for each kind of siren; empty when they stay put
  int reach = 2;           ///< the most steps that one takes at a time

  bool operator==(const SirenMoves&) const = default;
};

enum class Direction : std::uint8_t { right, down, left, up };

/// A shore battery. It closes the next three cells in its direction, until a move ends next to it.
struct Battery {
  CellIndex cell;
  Direction facing = Direction::up;

  bool operator==(const Battery&) const = default;
};

/// A code on a cell.
struct CodeAt {
  CellIndex cell;
  std::string code;

  bool operator==(const CodeAt&) const = default;
};

/// What a thing does to a fleet: nothing, a fight, no entry, or it is taken by a move that ends on it.
enum class Effect : std::uint8_t { none, hostile, obstacle, pickup };

/// A code from a plugin's own detector.
struct OwnCode {
  std::string code;
  Effect effect = Effect::none;

  bool operator==(const OwnCode&) const = default;
};

/// What is known of a map before it is played. Clear mode has been applied: these are the rules in force.
struct Map {
  std::string name;  ///< empty when it has none
  Grid<Tile> layout;
  std::vector<Spawn> spawns;  ///< by rising `battle`; battles that bring nothing may be left out
  bool ambush = false;
  int step_limit = 0;  ///< the most steps in one move; 0 for no limit
  SirenMoves siren_moves;
  std::vector<Link> walls;
  std::vector<Link> portals;
  std::vector<Gate> gates;
  SirenMoves enemy_moves{.reach = 1};
  std::vector<CellIndex> fortresses;   ///< hostile from the start, seen or not, and not in the spawn table
  std::vector<CellIndex> sirens;       ///< cells that hold one from the start, seen or not
  std::vector<CellIndex> enemy_cells;  ///< where enemies appear, if that is not on the layout's ME cells
  std::vector<CellIndex> covered;      ///< scenery always hides these
  std::vector<CodeAt> false_readings;  ///< scenery that passes for something
  std::vector<Battery> batteries;
  std::vector<std::vector<CellIndex>> maze;     ///< groups of cells, each closed for three moves in its turn
  std::vector<std::vector<CellIndex>> patrols;  ///< an enemy that is never seen bounces along each
  bool boss_stages = false;                     ///< what looks like the boss on an MS cell is a siren
  bool mystery_enemies = false;                 ///< a mystery may bring an extra enemy
  bool decoys = false;                          ///< some enemies vanish with no battle
  bool poor_data = false;                       ///< the spawn table and the spawn cells are not to be trusted
  std::vector<OwnCode> own_codes;

  bool operator==(const Map&) const = default;
};

/// Whether scenery on `cell` is known to be read as `code`. Only the listed code is false there: where that is 1E, a 3M
/// is a real enemy. A listed 0E stands for any enemy.
inline bool is_false_reading(const Map& map, CellIndex cell, std::string_view code) {
  const bool enemy = code.size() == 2 && code[0] >= '0' && code[0] <= '3' &&
                     std::string_view("LMCTE").find(code[1]) != std::string_view::npos;
  return std::ranges::any_of(map.false_readings, [&](const CodeAt& listed) {
    return listed.cell == cell && (listed.code == code || (listed.code == "0E" && enemy));
  });
}

}  // namespace mapsight::board
