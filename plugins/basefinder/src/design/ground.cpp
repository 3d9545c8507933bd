#include "design/ground.hpp"

#include <algorithm>
#include <mapsight/progress.hpp>
#include <opencv2/imgproc.hpp>
#include <span>

#include "places.hpp"
#include "search/grid.hpp"

namespace mapsight::basefinder {

void require_analysable(cv::Size size) {
  if (static_cast<std::size_t>(size.area()) <= max_analysed_pixels) return;
  throw Error("the map is " + dimensions(size) + ", past the limit of " + std::to_string(max_analysed_pixels) +
              " pixels for analysis; scale it down");
}

cv::Mat1b with_fences_drawn(const cv::Mat1b& open, const cv::Mat1b& fences) {
  if (open.total() * fence_scale * fence_scale > max_analysed_pixels) {
    throw Error("the map is " + dimensions(open.size()) + " and has thin walls, so it is past the limit of " +
                std::to_string(max_analysed_pixels / fence_scale / fence_scale) + " cells");
  }
  cv::Mat1b large;
  cv::resize(open, large, open.size() * fence_scale, 0, 0, cv::INTER_NEAREST_EXACT);
  std::vector<cv::Point> fenced;
  cv::findNonZero(fences, fenced);
  for (const cv::Point cell : fenced) {
    const cv::Point corner = cell * fence_scale;
    if ((fences(cell) & fence_on_right) != 0) large(cv::Rect(corner.x + fence_scale - 1, corner.y, 2, fence_scale)) = 0;
    if ((fences(cell) & fence_below) != 0) large(cv::Rect(corner.x, corner.y + fence_scale - 1, fence_scale, 2)) = 0;
  }
  return large;
}

Components components_of(const cv::Mat1b& open, const cv::Mat1b& fences) {
  Components found;
  found.count = cv::connectedComponents(fences.empty() ? open : with_fences_drawn(open, fences), found.labels, 4);
  if (!fences.empty())
    cv::resize(found.labels, found.labels, open.size(), 0, 0, cv::INTER_NEAREST_EXACT);  // the middles
  return found;
}

cv::Mat1b component_of(const cv::Mat1b& open, std::optional<cv::Point> start, const cv::Mat1b& fences) {
  Progress progress("finding the ground", open.rows);
  const auto [labels, count] = components_of(open, fences);
  std::vector<int> areas(count);
  for (int y = 0; !start && y < labels.rows; ++y, progress.advance()) {
    for (const int label : std::span(labels[y], labels.cols)) {
      if (label != 0) ++areas[label];
    }
  }
  const int chosen = start ? labels(*start) : static_cast<int>(std::ranges::max_element(areas) - areas.begin());
  return labels == (chosen != 0 ? chosen : -1);
}

}  // namespace mapsight::basefinder
