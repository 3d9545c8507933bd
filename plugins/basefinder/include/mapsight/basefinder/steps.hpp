#pragma once

#include <array>
#include <cstdint>
#include <opencv2/core/types.hpp>

namespace mapsight::basefinder {

/// A move to a neighbouring pixel. Searches try them in this order, which decides between paths of equal length.
enum class Step : std::uint8_t { left, down, right, up };

inline constexpr std::array all_steps{Step::left, Step::down, Step::right, Step::up};

inline cv::Point offset(Step step) {
  const auto is = [step](Step other) { return static_cast<int>(step == other); };
  return {is(Step::right) - is(Step::left), is(Step::down) - is(Step::up)};
}

/// What a result's distances, widths and areas are in.
struct Units {
  bool steps = true;   ///< distances are whole numbers of steps: there are no diagonals and no costs
  bool tiles = false;  ///< the map's cells are tiles, not a picture's pixels
  bool diagonals = false;
};

inline bool inside(cv::Size size, cv::Point pixel) {
  return static_cast<unsigned>(pixel.x) < static_cast<unsigned>(size.width) &&
         static_cast<unsigned>(pixel.y) < static_cast<unsigned>(size.height);
}

inline bool in_reading_order(cv::Point a, cv::Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

}  // namespace mapsight::basefinder
