#pragma once

#include <algorithm>
#include <cstdint>

#include "figure.hpp"

/// Noise that depends on nothing but its arguments, so that every view of a board shows the same sea.
namespace mapsight::render {

/// A number from 0 to 1 for each point of the integer grid.
inline float hashed(int x, int y, unsigned seed) {
  // Large odd multipliers, with shifts that carry the high bits back down.
  std::uint32_t h = x * 0x9E3779B1U + y * 0x85EBCA77U + seed * 0xC2B2AE3DU;
  h = (h ^ (h >> 15U)) * 0x2C1B3C6DU;
  h = (h ^ (h >> 13U)) * 0x297A2D39U;
  return static_cast<float>(h >> 8U) / (1U << 24U);
}

/// Interpolates `value(x, y)` between the points of the integer grid, with no kink at them.
inline float eased(float x, float y, const auto& value) {
  const int i = cvFloor(x);
  const int j = cvFloor(y);
  const auto mix = [](float a, float b, float t) { return a + (b - a) * t * t * (3 - 2 * t); };
  return mix(mix(value(i, j), value(i + 1, j), x - i), mix(value(i, j + 1), value(i + 1, j + 1), x - i), y - j);
}

/// Value noise from -1 to 1 with features one unit wide, and `octaves` - 1 finer layers of half the strength each.
inline float noise(float x, float y, unsigned seed, int octaves) {
  float sum = 0;
  float strength = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * (eased(x, y, [&](int i, int j) { return hashed(i, j, seed + octave); }) - 0.5F);
    strength /= 2;
    const float turned = 1.6F * x + 1.2F * y;  // doubles the frequency, and turns the grid so that it does not show
    y = 1.6F * y - 1.2F * x;
    x = turned;
  }
  return sum;
}

/// The BGR colour at `place`, 0 to 1, along evenly spaced colours.
inline cv::Vec3f ramp(const std::vector<Colour>& colours, float place) {
  const float at = std::clamp(place, 0.0F, 1.0F) * (colours.size() - 1);
  const auto below = static_cast<std::size_t>(at);
  const cv::Vec3f low = bgr(colours[below]);
  return low + (bgr(colours[std::min(below + 1, colours.size() - 1)]) - low) * (at - below);
}

}  // namespace mapsight::render
