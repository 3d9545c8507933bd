#pragma once

#include <vector>

#include "grid/edge_field.hpp"

namespace mapsight::lines {

inline constexpr int wave_window = 32;  ///< the side of a window, in elements of an edge field

/// A family of evenly spaced parallel lines. They lie where frequency . (p - centre) + phase is a whole number.
struct Wave {
  cv::Vec2d frequency;  ///< cycles for each element
  double phase = 0;     ///< cycles
  double strength = 0;  ///< 0 to 1: its amplitude against that of all the window's edges
};

/// The strongest few families in the window of an edge field round `centre`, strongest first. They are the peaks of
/// its Fourier transform, where each frequency counts only the edges that run along its own crests.
/// The field needs a margin of half a window.
std::vector<Wave> find_waves(const EdgeField& field, cv::Point centre);

}  // namespace mapsight::lines
