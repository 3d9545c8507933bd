#pragma once

#include <mapsight/stage.hpp>

#include "colour_range.hpp"

namespace mapsight::classify {

/// The names of Primary, in its order.
inline const std::vector<std::string> primary_names{"blue", "green", "red"};

inline void describe(Record<ColourRange>& colour) {
  colour.field("hue", &ColourRange::hue,
               {.help = "From and to; [340, 20] passes through red.", .unit = "degrees", .min = 0, .max = 360});
  colour.field("saturation", &ColourRange::saturation,
               {.help = "Least and most.", .unit = "share", .min = 0, .max = 1});
  colour.field("value", &ColourRange::value,
               {.help = "Least and most of the brightest primary.", .unit = "share", .min = 0, .max = 1});
}

inline void check_colour(Setup& setup, const Location& where, const ColourRange& colour) {
  if (colour.saturation[0] > colour.saturation[1] || colour.value[0] > colour.value[1]) {
    setup.error(where, "saturation and value are written low end first; only hue wraps round");
  }
}

}  // namespace mapsight::classify
