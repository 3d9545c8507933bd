#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "lattice/camera.hpp"

/// A fold is a histogram of the seam response by phase: the fraction of a line number, under some camera.
namespace mapsight::fit {

inline constexpr int phase_bits = 7;  // a bin is about a pixel
inline constexpr int phase_bins = 1 << phase_bits;
using Fold = std::array<int, phase_bins>;

/// The fraction of a line number in 32 bits, so that adding wraps round as phases do.
inline std::uint32_t phase_of(double line) { return static_cast<std::uint32_t>(std::llround(std::ldexp(line, 32))); }
inline int bin_of(std::uint32_t phase) { return static_cast<int>(phase >> (32 - phase_bits)); }

/// Adds the response of one band to the column lines.
inline void fold_band(const lines::Seams& seams, const TiltedCamera& camera, int band, Fold& fold) {
  const cv::Vec2d middle = middle_of(seams);
  const double y = seams.columns.middle(band) - middle[1];
  const double first = camera.line_at(column_lines, -middle[0], y);
  const std::uint32_t step = phase_of(camera.line_at(column_lines, 1 - middle[0], y) - first);
  std::uint32_t phase = phase_of(first);
  for (const uchar response : std::span(seams.columns.response[band], seams.columns.length())) {
    fold[bin_of(phase)] += response;
    phase += step;
  }
}

/// Each bin with its two neighbours on either side, weighted as a triangle.
inline Fold smoothed(const Fold& fold) {
  constexpr int half_width = 2;
  Fold smooth{};
  for (int bin = 0; bin < phase_bins; ++bin) {
    for (int i = -half_width; i <= half_width; ++i) {
      smooth[bin] += (half_width + 1 - std::abs(i)) * fold[(bin + i + phase_bins) % phase_bins];
    }
  }
  return smooth;
}

}  // namespace mapsight::fit
