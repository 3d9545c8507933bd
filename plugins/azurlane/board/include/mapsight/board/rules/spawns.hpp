#pragma once

#include <mapsight/board/rules/state.hpp>

namespace mapsight::board {

/// A kind of thing that the spawn table counts.
struct Spawned {
  Thing thing;
  Ground ground;
  int Spawn::*count;
  std::string_view code;  ///< for one that is known to be there, but has not been seen
};

inline constexpr std::array<Spawned, 4> spawned_things{
    {{Thing::boss, Ground::boss, &Spawn::boss, codes::boss},
     {Thing::siren, Ground::siren, &Spawn::siren, codes::siren},
     {Thing::enemy, Ground::enemy, &Spawn::enemy, codes::some_enemy},
     {Thing::mystery, Ground::mystery, &Spawn::mystery, codes::mystery}}};

/// Null for a thing that the table does not count.
constexpr const Spawned* spawned_kind(Thing thing) {
  for (const Spawned& kind : spawned_things) {
    if (kind.thing == thing) return &kind;
  }
  return nullptr;
}

/// The ground on which a thing first stands.
constexpr std::optional<Ground> home_of(Thing thing) {
  if (const Spawned* kind = spawned_kind(thing)) return kind->ground;
  if (thing == Thing::fleet) return Ground::fleet_start;
  if (thing == Thing::submarine) return Ground::submarine_start;
  if (thing == Thing::ammo) return Ground::ammo;
  return std::nullopt;
}

/// How many of a kind appear after `since` battles, up to and with `until`.
inline int spawned_between(const Map& map, const Spawned& kind, int since, int until) {
  int count = 0;
  for (const Spawn& spawn : map.spawns) count += spawn.battle > since && spawn.battle <= until ? spawn.*kind.count : 0;
  return count;
}

/// What appears on a cell. This is the layout's ground, unless the map's data says otherwise.
inline Ground spawn_ground(const Map& map, CellIndex cell) {
  const Ground ground = map.layout[cell].ground;
  if (ground == Ground::land) return ground;
  if (among(map.sirens, cell)) return Ground::siren;
  if (map.enemy_cells.empty()) return ground;
  if (among(map.enemy_cells, cell)) return Ground::enemy;
  return ground == Ground::enemy ? Ground::sea : ground;
}

/// How a kind of hostile moves on a map; null if it stays put.
inline const SirenMoves* moves_of(const Map& map, Thing thing) {
  if (thing != Thing::siren && thing != Thing::enemy) return nullptr;
  const SirenMoves& moves = thing == Thing::siren ? map.siren_moves : map.enemy_moves;
  return moves.every.empty() ? nullptr : &moves;
}

/// Whether the map's data puts a hostile on a cell, seen or not, which stays there and has not been beaten.
inline bool is_fixed(const Map& map, const State& state, CellIndex cell) {
  const bool siren = among(map.sirens, cell) && map.siren_moves.every.empty();
  return (siren || among(map.fortresses, cell)) && !state.cells[cell].cleared;
}

/// Whether a kind may appear on any water: the map has it and no cell for it, or its data cannot say where.
inline bool spawns_anywhere(const Map& map, const Spawned& kind) {
  if (map.poor_data || (map.decoys && kind.thing == Thing::enemy)) return true;
  const bool listed = std::ranges::any_of(map.spawns, [&](const Spawn& spawn) { return spawn.*kind.count > 0; });
  const bool placed =
      (kind.thing == Thing::siren && !map.sirens.empty()) || (kind.thing == Thing::enemy && !map.enemy_cells.empty());
  return listed && !placed && std::ranges::count(map.layout, kind.ground, &Tile::ground) == 0;
}

/// Whether a thing may be found on any water, and not only on its own ground.
inline bool roams(const Map& map, Thing thing) {
  const Spawned* kind = spawned_kind(thing);
  if (kind == nullptr) return thing != Thing::ammo || map.poor_data;
  return moves_of(map, thing) != nullptr || spawns_anywhere(map, *kind);
}

/// Whether the map's data lets a thing stand on a cell.
inline bool may_stand(const Map& map, Thing thing, CellIndex cell) {
  const Ground ground = spawn_ground(map, cell);
  if (ground == Ground::land) return false;
  return home_of(thing) == ground || ground == Ground::unknown ||
         (thing == Thing::enemy && among(map.fortresses, cell)) || roams(map, thing);
}

/// Whether the spawn table tells how many there are of a kind.
inline bool table_counts(const Map& map, Thing thing) {
  return !map.spawns.empty() && !map.poor_data && !(map.decoys && thing == Thing::enemy);
}

}  // namespace mapsight::board
