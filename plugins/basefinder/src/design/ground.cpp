#include "design/ground.hpp"

#include <algorithm>
#include <mapsight/progress.hpp>
#include <opencv2/imgproc.hpp>
#include <span>

#include "places.hpp"

namespace mapsight::basefinder {

void require_analysable(cv::Size size) {
  if (static_cast<std::size_t>(size.area()) <= max_analysed_pixels) return;
  throw Error("the map is " + dimensions(size) + ", past the limit of " + std::to_string(max_analysed_pixels) +
              " pixels for analysis; scale it down");
}

cv::Mat1b component_of(const cv::Mat1b& open, std::optional<cv::Point> start) {
  Progress progress("finding the ground", open.rows);
  cv::Mat1i labels;
  std::vector<int> areas(cv::connectedComponents(open, labels, 4));
  for (int y = 0; !start && y < labels.rows; ++y, progress.advance()) {
    for (const int label : std::span(labels[y], labels.cols)) {
      if (label != 0) ++areas[label];
    }
  }
  const int chosen = start ? labels(*start) : static_cast<int>(std::ranges::max_element(areas) - areas.begin());
  return labels == (chosen != 0 ? chosen : -1);
}

}  // namespace mapsight::basefinder
