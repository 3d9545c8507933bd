#pragma once

#include <mapsight/types/view.hpp>

/// The names under which pipelines/azurlane/cells.yaml declares the game's readings.
namespace mapsight::board::readings {

inline constexpr std::string_view fleet_number = "fleet_number";  ///< of a view: the selected fleet's number
inline constexpr std::string_view ammo = "ammo";                  ///< of a view: what the selected fleet has left
inline constexpr std::string_view fleet = "fleet";                ///< of a cell: the code of a fleet that fights there

/// Under auto-search the game is busy for a whole sortie. Its views are still to be trusted, but it takes no gesture.
inline bool is_auto_search(const View& view) { return view.busy == "auto_search"; }

inline mapsight::Reading fleet_in_action(std::string code) {
  return {std::string(fleet), std::move(code), "in action"};
}

}  // namespace mapsight::board::readings
