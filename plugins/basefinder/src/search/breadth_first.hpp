#pragma once

#include <mapsight/basefinder/distances.hpp>
#include <span>

#include "search/deque.hpp"

namespace mapsight::basefinder {

/// A picture's pixels, held by value. The compiler must assume that storing a byte changes a cv::Mat's header, and
/// read it again; it keeps these in registers.
template <class Pixel>
class Plane {
 public:
  explicit Plane(const cv::Mat& picture) : data_(picture.data), stride_(picture.step[0]) {}

  Pixel& operator()(cv::Point pixel) const { return reinterpret_cast<Pixel*>(data_ + pixel.y * stride_)[pixel.x]; }

 private:
  uchar* data_;
  std::size_t stride_;
};

/// Spreads from `sources` over a picture of this size, one step at a time. For each neighbour of each pixel entered,
/// `enter(pixel, step, distance)` says whether to enter that too; it must remember those that it has accepted.
/// Returns the last pixel entered.
template <class Enter>
Base breadth_first(cv::Size size, std::span<const cv::Point> sources, Enter enter) {
  Queue<cv::Point> waiting;
  for (const cv::Point source : sources) waiting.push(source);

  Base last;
  for (int distance = 0; !waiting.empty(); ++distance) {
    last.distance = distance;
    last.reachable += static_cast<int>(waiting.size());
    for (std::size_t ring = waiting.size(); ring > 0; --ring) {
      const cv::Point from = waiting.pop();
      last.position = from;
#pragma GCC unroll 4
      for (const Step step : all_steps) {
        const cv::Point to = from + offset(step);
        if (inside(size, to) && enter(to, step, distance + 1)) waiting.push(to);
      }
    }
  }
  return last;
}

/// The tree of shortest paths from `start` over the pixels for which `accept(pixel, distance)` holds.
template <class Accept>
Distances grow_tree(cv::Size size, cv::Point start, Accept accept) {
  cv::Mat1b tree(size, Distances::unreached);
  const Plane<uchar> entered_by(tree);
  entered_by(start) = Distances::root;
  const Base farthest = breadth_first(size, {&start, 1}, [=](cv::Point pixel, Step step, int distance) {
    if (entered_by(pixel) != Distances::unreached || !accept(pixel, distance)) return false;
    entered_by(pixel) = static_cast<std::uint8_t>(step);
    return true;
  });
  return {tree, start, farthest};
}

/// Calls `visit(pixel, distance)` for every pixel of a tree, depth first.
template <class Visit>
void for_each_reached(const Distances& distances, Visit visit) {
  const cv::Size size = distances.entered_by.size();
  const Plane<const uchar> entered_by(distances.entered_by);
  Stack<std::pair<cv::Point, int>> waiting;
  waiting.push({distances.start, 0});
  while (!waiting.empty()) {
    const auto [pixel, distance] = waiting.pop();
    visit(pixel, distance);
#pragma GCC unroll 4
    for (const Step step : all_steps) {
      const cv::Point child = pixel + offset(step);
      if (inside(size, child) && entered_by(child) == static_cast<std::uint8_t>(step)) {
        waiting.push({child, distance + 1});
      }
    }
  }
}

}  // namespace mapsight::basefinder
