#include "outline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <opencv2/imgproc.hpp>

namespace mapsight::classify {
namespace {

/// Chance agreement of n random directions falls as 1/sqrt(n); 48 keeps it under a third of a perfect match.
constexpr std::size_t edge_count = 48;
static_assert(edge_count <= Points::capacity);
/// Marks that share a plate differ in their figure, so the figure keeps most of the say.
constexpr std::size_t plate_edge_count = 16;
/// Near a corner a probe cannot have its whole margin.
constexpr double least_clearance = 0.75;

struct EdgePoint {
  cv::Point2f at;
  cv::Point2f inward;
};

/// The point that lies `distance` along the polygons' sides, laid end to end.
EdgePoint point_along(std::span<const Polygon> polygons, double distance) {
  for (const Polygon& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const cv::Point2f side = polygon[(i + 1) % polygon.size()] - polygon[i];
      const double length = cv::norm(side);
      if (distance < length) {
        const double winding = cv::contourArea(polygon, true) > 0 ? 1 : -1;
        return {polygon[i] + side * (distance / length), cv::Point2f{-side.y, side.x} * (winding / length)};
      }
      distance -= length;
    }
  }
  return {};
}

/// Signed distance to the nearest side: positive inside the shape.
double depth_in(std::span<const Polygon> polygons, cv::Point2f point) {
  double depth = std::numeric_limits<double>::lowest();
  for (const Polygon& polygon : polygons) {
    depth = std::max(depth, cv::pointPolygonTest(polygon, point, true));
  }
  return depth;
}

std::vector<EdgePoint> spread_edges(std::span<const Polygon> polygons, std::size_t count) {
  // Coprime with every count used, and about 0.4 of a turn in each (near the golden section): any prefix is spread.
  constexpr std::size_t stride = 19;
  double perimeter = 0;
  for (const Polygon& polygon : polygons) {
    perimeter += cv::arcLength(polygon, true);
  }
  std::vector<EdgePoint> edges;
  for (std::size_t i = 0; i < count; ++i) {
    const double turn = (static_cast<double>(i * stride % count) + 0.5) / static_cast<double>(count);
    edges.push_back(point_along(polygons, turn * perimeter));
  }
  return edges;
}

}  // namespace

Outline trace_outline(std::span<const Polygon> figure, std::span<const Polygon> plate, float margin) {
  const std::size_t on_plate = plate.empty() ? 0 : plate_edge_count;
  Outline outline{.margin = margin};
  const auto add_edge = [&](cv::Point2f at, cv::Point2f inward) {
    outline.edges.add(at);
    outline.inward.add(inward);
    outline.extent |= cv::Rect2f{at - cv::Point2f{margin, margin}, at + cv::Point2f{margin, margin}};
  };
  for (const auto& [at, inward] : spread_edges(figure, edge_count - on_plate)) {
    add_edge(at, inward);
    const cv::Point2f inside = at + inward * margin;
    const cv::Point2f outside = at - inward * margin;
    const double clearance = std::min(depth_in(figure, inside), -depth_in(figure, outside));
    if (clearance >= least_clearance * margin && outline.inside.size < most_probes) {
      outline.inside.add(inside);
      outline.outside.add(outside);
    }
  }
  for (const auto& [at, inward] : spread_edges(plate, on_plate)) add_edge(at, -inward);
  return outline;
}

}  // namespace mapsight::classify
