#pragma once

#include <array>
#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace mapsight::classify {

using Polygon = std::vector<cv::Point2f>;

/// A few points, stored by coordinate so that several are worked on at a time.
struct Points {
  static constexpr std::size_t capacity = 48;

  std::array<float, capacity> x{};
  std::array<float, capacity> y{};
  std::size_t size = 0;

  /// No more than `capacity` times.
  void add(cv::Point2f point) {
    x[size] = point.x;
    y[size++] = point.y;
  }
  [[nodiscard]] cv::Point2f operator[](std::size_t i) const { return {x[i], y[i]}; }
};

/// Where a shape is laid on the picture: its point p falls on the pixel origin + scale p.
struct Pose {
  cv::Point2f origin;
  float scale = 1;
};

/// A drawn shape, reduced to the points at which a search reads the picture. They are ordered so that any prefix is
/// spread over the whole shape: a search that stops early has not judged by one covered corner.
struct Outline {
  Points edges;   ///< evenly spaced round the polygons
  Points inward;  ///< the unit normal at each
  /// A probe is a pair of points across an edge, `margin` into the figure and as far into the ground.
  Points inside;
  Points outside;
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
