#pragma once

#include <vector>

#include "outline.hpp"
#include "sampling.hpp"

/// The first step of the search for a shape. Every instruction set gives the same result.
namespace mapsight::classify {

/// A shape's probes at one scale, as byte offsets from its origin, so that the hot loop is loads and compares alone.
struct ProbeOffsets {
  std::array<int, Points::capacity> inside;
  std::array<int, Points::capacity> outside;
  std::size_t count = 0;
  cv::Rect extent;  ///< of the origin and the pixels read, from the origin
};

/// Leaves out the probes that read beyond `rows`, which are counted from the origin.
ProbeOffsets probe_offsets(const cv::Mat3b& picture, const Outline& outline, float scale, cv::Range rows);

/// A position is dismissed unless two of this many probes pass, which a half-covered mark still manages.
inline constexpr std::size_t first_probes = 5;
inline constexpr std::size_t first_passes = 2;

/// Tries every `step`th pixel of `area` each way as a shape's origin. It adds to `found`, row by row, those at which
/// the channel steps up by `contrast` at more than half of the probes. No probe may leave the picture.
void scan_probes(const cv::Mat3b& picture, cv::Rect area, int step, const ProbeOffsets& probes, Channel channel,
                 int contrast, std::vector<cv::Point>& found);

}  // namespace mapsight::classify
