#include "design/ground.hpp"

#include <opencv2/imgproc.hpp>

#include "places.hpp"
#include "search/breadth_first.hpp"

namespace mapsight::basefinder {

void require_analysable(cv::Size size) {
  if (static_cast<std::size_t>(size.area()) <= max_analysed_pixels) return;
  throw Error("the map is " + dimensions(size) + ", past the limit of " + std::to_string(max_analysed_pixels) +
              " pixels for analysis; scale it down");
}

std::vector<cv::Point> component_of(const cv::Mat1b& open, std::optional<cv::Point> start) {
  cv::Mat1i labels;
  std::vector<int> areas(cv::connectedComponents(open, labels, 4));
  for (int y = 0; y < labels.rows; ++y) {
    for (const int label : std::span(labels[y], labels.cols)) areas[label] += label != 0 ? 1 : 0;
  }
  const int chosen = start ? labels(*start) : static_cast<int>(std::ranges::max_element(areas) - areas.begin());
  std::vector<cv::Point> pixels;
  if (chosen != 0) cv::findNonZero(labels == chosen, pixels);
  return pixels;
}

Surveyor::Surveyor(cv::Size size, std::span<const cv::Point> ground) : ground_(ground), steps_(size, 0) {}

const cv::Mat1i& Surveyor::sweep(std::span<const cv::Point> sources) {
  constexpr int unvisited = -1;  // walls stay at 0, so one test rules out both them and the pixels visited
  ++sweeps_;
  for (const cv::Point pixel : ground_) steps_(pixel) = unvisited;
  for (const cv::Point source : sources) steps_(source) = 0;
  breadth_first(steps_.size(), sources, [&](cv::Point pixel, Step /*step*/, int distance) {
    if (steps_(pixel) != unvisited) return false;
    steps_(pixel) = distance;
    return true;
  });
  return steps_;
}

}  // namespace mapsight::basefinder
