#pragma once

#include <array>
#include <mapsight/board/board.hpp>

/// The written names of the board's enums, and which things belong on which ground.
namespace mapsight::board {

inline constexpr std::array<std::string_view, 4> knowledge_names{"unseen", "hidden", "seen", "inferred"};
inline constexpr std::array<std::string_view, 11> thing_names{
    "unknown", "nothing", "land", "enemy", "siren", "boss", "fleet", "submarine", "mystery", "ammo", "other"};

inline std::string name_of(Ground ground) { return std::string(ground_codes.at(static_cast<std::size_t>(ground))); }
inline std::string name_of(Thing thing) { return std::string(thing_names.at(static_cast<std::size_t>(thing))); }
inline std::string name_of(Knowledge knowledge) {
  return std::string(knowledge_names.at(static_cast<std::size_t>(knowledge)));
}

/// A thing that the spawn table counts.
struct Spawned {
  Thing thing;
  Ground ground;
  int Spawn::*count;
  std::string_view code;  ///< for one that is known to be there, but has not been seen
};

inline constexpr std::array<Spawned, 4> spawned_things{
    {{Thing::boss, Ground::boss, &Spawn::boss, codes::boss},
     {Thing::siren, Ground::siren, &Spawn::siren, codes::siren},
     {Thing::enemy, Ground::enemy, &Spawn::enemy, "0E"},
     {Thing::mystery, Ground::mystery, &Spawn::mystery, codes::mystery}}};

/// The ground on which a thing first stands.
constexpr std::optional<Ground> home_of(Thing thing) {
  for (const Spawned& kind : spawned_things) {
    if (kind.thing == thing) return kind.ground;
  }
  if (thing == Thing::fleet) return Ground::fleet_start;
  if (thing == Thing::submarine) return Ground::submarine_start;
  if (thing == Thing::ammo) return Ground::ammo;
  return std::nullopt;
}

/// Something that stands on the water.
constexpr bool afloat(Thing thing) {
  return thing != Thing::unknown && thing != Thing::nothing && thing != Thing::land;
}

/// What a fleet is sent to.
inline bool worth_a_move(const CellState& state) {
  return hostile(thing_of(state.code)) || state.code == codes::mystery;
}

/// Whether a map's layout lets a thing be on a kind of ground.
inline bool allowed(Thing thing, Ground ground, const Map& map) {
  if (!afloat(thing)) return true;
  if (ground == Ground::land) return false;
  const bool roams = thing == Thing::fleet || thing == Thing::submarine || thing == Thing::other ||
                     (thing == Thing::siren && !map.siren_moves.every.empty());
  return roams || home_of(thing) == ground;
}

}  // namespace mapsight::board
