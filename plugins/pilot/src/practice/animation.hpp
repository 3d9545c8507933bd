#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace mapsight::pilot {

struct AnimationFrame {
  std::string png;  ///< a whole PNG file. All frames of an animation have one size and one colour type
  std::chrono::milliseconds shown;
};

/// An animated PNG that repeats for ever (PNG, third edition, section 4.9). There must be at least one frame.
std::string animated_png(const std::vector<AnimationFrame>& frames);

}  // namespace mapsight::pilot
