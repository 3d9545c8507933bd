#pragma once

#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace mapsight::classify {

using Polygon = std::vector<cv::Point2f>;

struct EdgePoint {
  cv::Point2f at;
  cv::Point2f inward;  ///< unit normal
};

/// A drawn shape, reduced to the points at which a search reads the picture. Both lists are ordered so that any
/// prefix is spread over the whole shape: a search that stops early has not judged by one covered corner.
struct Outline {
  std::vector<EdgePoint> edges;   ///< evenly spaced round the polygons
  std::vector<EdgePoint> probes;  ///< edge points with `margin` of figure on one side and of ground on the other
  float margin = 0;
  cv::Rect2f extent;  ///< of figure and plate
};

constexpr std::size_t most_probes = 20;
/// With fewer probes than this, clutter passes as readily as the mark.
constexpr std::size_t fewest_probes = 8;

/// `figure` is the light part of a mark; `plate` is the dark part on which it is drawn, if that has a light rim.
/// Polygons may wind either way. Those of the figure must not overlap, and give no probes where thinner than `margin`.
Outline trace_outline(std::span<const Polygon> figure, std::span<const Polygon> plate, float margin);

}  // namespace mapsight::classify
