#pragma once

#include <mapsight/basefinder/distances.hpp>

namespace mapsight::basefinder {

/// The shortest paths from `start`, which is inside the picture, over the non-zero pixels of `open`.
Distances shortest_paths(const cv::Mat1b& open, cv::Point start);

/// The path from the start to `goal`, which the tree reaches.
Path path_to(const Distances& distances, cv::Point goal);

/// A path's ends, and the pixels between them where it turns.
std::vector<cv::Point> corners_of(const Path& path);

/// Calls `visit(pixel)` along a path, both ends included.
template <class Visit>
void for_each_pixel(const Path& path, Visit visit) {
  cv::Point pixel = path.start;
  visit(pixel);
  for (const Step step : path.steps) visit(pixel += offset(step));
}

}  // namespace mapsight::basefinder
