#pragma once

#include <array>
#include <mapsight/board/rules/moves.hpp>
#include <utility>

/// The written names of the board's enums, and a few kinds of thing.
namespace mapsight::board {

inline constexpr std::array<std::string_view, 4> knowledge_names{"unseen", "hidden", "seen", "inferred"};
inline constexpr std::array<std::string_view, 11> thing_names{
    "unknown", "nothing", "land", "enemy", "siren", "boss", "fleet", "submarine", "mystery", "ammo", "other"};

inline std::string name_of(Ground ground) { return std::string(ground_codes.at(static_cast<std::size_t>(ground))); }
inline std::string name_of(Thing thing) { return std::string(thing_names.at(static_cast<std::size_t>(thing))); }

/// Something that stands on the water.
constexpr bool is_object(Thing thing) {
  return thing != Thing::unknown && thing != Thing::nothing && thing != Thing::land;
}

/// What a fleet is sent to.
inline bool is_target(const CellState& state) { return hostile(thing_of(state.code)) || state.code == codes::mystery; }

}  // namespace mapsight::board
