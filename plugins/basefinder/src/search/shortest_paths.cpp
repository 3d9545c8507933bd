#include "search/shortest_paths.hpp"

#include <algorithm>

#include "search/breadth_first.hpp"

namespace mapsight::basefinder {

Distances shortest_paths(const cv::Mat1b& open, cv::Point start) {
  const Plane<const uchar> cells(open);
  return grow_tree(open.size(), start, [cells](cv::Point pixel, int /*distance*/) { return cells(pixel) != 0; });
}

Path path_to(const Distances& distances, cv::Point goal) {
  Path path{distances.start};
  for (cv::Point pixel = goal; pixel != distances.start; pixel -= offset(path.steps.back())) {
    path.steps.push_back(static_cast<Step>(distances.entered_by(pixel)));
  }
  std::ranges::reverse(path.steps);
  return path;
}

std::vector<cv::Point> corners_of(const Path& path) {
  std::vector corners{path.start};
  for (std::size_t i = 0; i < path.steps.size(); ++i) {
    if (i == 0 || path.steps[i] != path.steps[i - 1]) corners.push_back(corners.back());
    corners.back() += offset(path.steps[i]);
  }
  return corners;
}

}  // namespace mapsight::basefinder
