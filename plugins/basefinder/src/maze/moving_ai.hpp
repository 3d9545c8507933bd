#pragma once

#include <mapsight/basefinder/scenario.hpp>
#include <opencv2/core/mat.hpp>

/// The formats of the Moving AI Lab's grid benchmarks (Sturtevant, IEEE TCIAIG 4(2), 2012). The parsers take any
/// bytes, use time and memory in proportion to them, and throw Error with `name` and the line.
namespace mapsight::basefinder {

inline constexpr int max_map_side = 8192;  ///< cells; the largest published map has under 2000
inline constexpr std::size_t max_scenario_rows = 1'000'000;

/// Whether a file that may be a picture or a map is meant as a map, by its name or its first word. A scenario counts,
/// so that `parse_map` names the mix-up.
bool is_map(std::string_view bytes, const std::string& name);

MovingAiMap parse_map(std::string_view text, const std::string& name);

Scenario parse_scenario(std::string_view text, const std::string& name);

}  // namespace mapsight::basefinder
