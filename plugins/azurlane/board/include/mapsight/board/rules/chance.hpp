#pragma once

#include <mapsight/board/rules/hostiles.hpp>
#include <mapsight/errors.hpp>
#include <random>

namespace mapsight::board {

/// A number from 0 to `count` - 1. Unlike the standard distributions, it is the same with every standard library.
inline std::size_t pick(std::mt19937& random, std::size_t count) { return (std::uint64_t{random()} * count) >> 32U; }

/// Brings to the front the cells on which `count` spawns fall, in order: so many steps of a Fisher-Yates shuffle.
template <class Cell>
void draw_cells(std::vector<Cell>& cells, std::size_t count, std::mt19937& random) {
  for (std::size_t i = 0; i < std::min(count, cells.size()); ++i) {
    std::swap(cells[i], cells[i + pick(random, cells.size() - i)]);
  }
}

/// These are guesses: the game does not publish them.
namespace chances {
inline constexpr double ambush = 0.15;        ///< on each open cell that is sailed through, on a map with ambushes
inline constexpr double mystery_enemy = 0.3;  ///< that a mystery brings an enemy, on a map where one can
inline constexpr double decoy = 0.3;          ///< that an enemy comes with a decoy, on a map that has them
}  // namespace chances

/// Whether an ambush can stop a fleet on a cell, on a map that has them.
inline bool open_to_ambush(const Map& map, const State& state, CellIndex cell) {
  const Ground ground = map.layout[cell].ground;
  const bool open = ground == Ground::sea || ground == Ground::fleet_start || ground == Ground::submarine_start;
  return open && state.cells[cell].piece.thing == Thing::nothing && !state.has_fleet(cell);
}

/// All that is left to chance in one game.
struct Luck {
  explicit Luck(std::uint32_t seed) : random(seed) {}

  std::mt19937 random;
  double ambush = chances::ambush;
  double mystery_enemy = chances::mystery_enemy;
  double decoy = chances::decoy;
  /// For each of `spawned_things`, its cells in the order in which they are filled. start_game() draws them, so that
  /// players with the same seed meet the same spawns as far as their moves allow.
  std::array<std::vector<CellIndex>, spawned_things.size()> order;

  bool happens(double chance) { return chance > 0 && static_cast<double>(random()) < chance * std::mt19937::max(); }
  template <class Range>
  auto any_of(const Range& items) {
    return items[pick(random, std::size(items))];
  }
};

/// The steps of start_game() and apply_move().
namespace detail {

inline bool vacant(const State& state, CellIndex cell) {
  return state.cells[cell].piece.thing == Thing::nothing && !state.has_fleet(cell);
}

template <class Wanted>
std::vector<CellIndex> cells_where(const Map& map, Wanted wanted) {
  std::vector<CellIndex> cells = map.layout.places();
  std::erase_if(cells, [&](CellIndex cell) { return !is_water(map, cell) || !wanted(cell); });
  return cells;
}

inline void put(const Map& map, State& state, CellIndex cell, Thing thing, Luck& luck) {
  std::string code(spawned_kind(thing)->code);
  if (thing == Thing::enemy) code = {luck.any_of(std::string_view("123")), luck.any_of(std::string_view("LMCT"))};
  state.cells[cell].piece = make_piece(map, code);
  state.cells[cell].piece.born = state.moves;
}

/// An enemy that is not in the spawn table, on free water that is no spawn cell.
inline void put_extra_enemy(const Map& map, State& state, bool decoy, Luck& luck) {
  const std::vector<CellIndex> cells =
      cells_where(map, [&](CellIndex cell) { return vacant(state, cell) && spawn_ground(map, cell) == Ground::sea; });
  if (cells.empty()) return;
  const CellIndex cell = luck.any_of(cells);
  put(map, state, cell, Thing::enemy, luck);
  state.cells[cell].piece.decoy = decoy;
}

/// Each spawn takes the next free cell of its kind, and is lost if there is none. The boss always comes: under a
/// fleet, or in the place of whatever is on its last cell.
inline void spawn_wave(const Map& map, State& state, int battle, Luck& luck) {
  for (std::size_t i = 0; i < spawned_things.size(); ++i) {
    const Spawned& kind = spawned_things.at(i);
    std::vector<CellIndex>& order = luck.order.at(i);
    int count = spawned_between(map, kind, battle - 1, battle);
    if (battle == 0 && kind.thing == Thing::siren) count -= static_cast<int>(map.sirens.size());
    for (; count > 0 && !order.empty(); --count) {
      const bool boss = kind.thing == Thing::boss;
      auto next = std::ranges::find_if(
          order, [&](CellIndex cell) { return boss ? !state.cells[cell].piece.hostile() : vacant(state, cell); });
      if (next == order.end() && !boss) break;
      if (next == order.end()) --next;
      put(map, state, *next, kind.thing, luck);
      order.erase(next);
      if (kind.thing == Thing::enemy && map.decoys && luck.happens(luck.decoy)) put_extra_enemy(map, state, true, luck);
    }
  }
}

inline void draw_order(const Map& map, Luck& luck) {
  for (const Thing thing : {Thing::enemy, Thing::siren, Thing::mystery, Thing::boss}) {
    const Spawned& kind = *spawned_kind(thing);
    std::vector<CellIndex>& order = luck.order.at(&kind - spawned_things.data());
    order = cells_where(map, [&](CellIndex cell) { return spawn_ground(map, cell) == kind.ground; });
    if (order.empty()) order = cells_where(map, [&](CellIndex cell) { return spawn_ground(map, cell) == Ground::sea; });
    draw_cells(order, spawned_between(map, kind, -1, std::numeric_limits<int>::max()), luck.random);
  }
}

inline void move_hostiles(const Map& map, State& state, Outcome& outcome) {
  if (map.siren_moves.every.empty() && map.enemy_moves.every.empty()) return;
  const auto in_turn = [&](CellIndex cell) {
    const Piece& piece = state.cells[cell].piece;
    const int age = state.moves - (piece.thing == Thing::siren ? 0 : piece.born);
    return is_free_to_move(map, state, piece.thing, cell) && is_turn(moves_of(map, piece.thing)->every.front(), age);
  };
  for (const CellIndex from : cells_where(map, in_turn)) {
    const Thing thing = state.cells[from].piece.thing;
    const CellIndex to = chase(map, state, thing, from, hostile_reach(map, state, thing, from));
    outcome.siren_turns += thing == Thing::siren ? 1 : 0;
    if (to == from) continue;
    std::swap(state.cells[from].piece, state.cells[to].piece);
    outcome.hostile_moves.push_back({from, to});
  }
}

/// Each patrol takes a step. The selected fleet fights one whose cell it shares before that or after.
inline void move_patrols(const Map& map, State& state, Outcome& outcome) {
  for (std::size_t i = 0; i < state.patrols.size(); ++i) {
    std::optional<int>& steps = state.patrols[i];
    const std::vector<CellIndex>& cells = map.patrols[i];
    const int round_trip = std::max(1, 2 * (static_cast<int>(cells.size()) - 1));
    const auto meets = [&](int step) {
      return cells[std::min(step % round_trip, round_trip - step % round_trip)] == state.fleet().cell;
    };
    if (!steps) continue;
    const int before = (*steps)++;
    if (!meets(before) && !meets(before + 1)) continue;
    steps.reset();
    win_battle(state, outcome);
  }
}

}  // namespace detail

/// A new game, with the first fleet selected. A fleet for which there is no start cell left stays off the map; a map
/// with no start cell at all has them start on any open water. Throws Error if there is no fleet, or no such water.
inline State start_game(const Map& map, std::vector<Fleet> fleets, Luck& luck) {
  State state = state_of(starting_board(map), std::move(fleets));
  for (const CellIndex cell : map.layout.places()) {
    Piece& piece = state.cells[cell].piece;
    if (piece.thing != Thing::unknown) continue;
    piece = make_piece(map, map.layout[cell].ground == Ground::ammo ? codes::ammo : codes::empty);
  }
  const auto free_cells = [&](Ground ground) {
    return detail::cells_where(
        map, [&](CellIndex cell) { return map.layout[cell].ground == ground && detail::vacant(state, cell); });
  };
  const Ground start = free_cells(Ground::fleet_start).empty() ? Ground::sea : Ground::fleet_start;
  for (Fleet& fleet : state.fleets) {
    if (const std::vector<CellIndex> cells = free_cells(start); !cells.empty()) fleet.cell = luck.any_of(cells);
  }
  if (state.fleets.empty() || !state.fleet().cell)
    throw Error("map " + quote(map.name) + " has no fleet to start with");
  detail::draw_order(map, luck);
  for (std::size_t i = 0; i < map.patrols.size(); ++i)
    state.patrols[i] = static_cast<int>(pick(luck.random, map.patrols[i].size()));
  detail::spawn_wave(map, state, 0, luck);
  return state;
}

/// Everything that follows from a click on a cell, for the selected fleet.
inline Outcome apply_move(const Map& map, State& state, CellIndex goal, Luck& luck) {
  Course course = check_move(map, state, goal);
  if (course.refusal != Illegal::none) return {course.refusal};
  const auto ambush = std::find_if(course.way.begin(), course.way.end() - 1, [&](CellIndex cell) {
    return map.ambush && open_to_ambush(map, state, cell) && luck.happens(luck.ambush);
  });
  const int battles = state.battles;
  Outcome outcome = arrive(map, state, *ambush);
  outcome.ambushed = *ambush != course.way.back();
  outcome.way.insert(outcome.way.begin(), course.way.begin(), ambush);
  if (state.won) return outcome;

  detail::move_patrols(map, state, outcome);
  for (int battle = battles + 1; battle <= state.battles; ++battle) detail::spawn_wave(map, state, battle, luck);
  for (const Outcome::Taken& taken : outcome.taken) {
    const bool may_bring = map.mystery_enemies && taken.piece.thing == Thing::mystery;
    if (may_bring && luck.happens(luck.mystery_enemy)) detail::put_extra_enemy(map, state, false, luck);
  }
  detail::move_hostiles(map, state, outcome);
  return outcome;
}

}  // namespace mapsight::board
