#include "embedding/codes.hpp"

#include "search/breadth_first.hpp"

namespace mapsight::basefinder {
namespace {

void set_code(cv::Vec3b& bgr, int code) {
  for (int channel = 0; channel < 3; ++channel) bgr[channel] = (bgr[channel] & ~3) | (code >> (2 * channel) & 3);
}

}  // namespace

cv::Mat3b embed(const cv::Mat3b& base, const Distances& distances, Walls walls) {
  cv::Mat3b embedded = copy_of(base);
  const Plane<cv::Vec3b> picture(embedded);
  const auto is_wall = [&](cv::Point pixel) {
    return !inside(distances.entered_by.size(), pixel) || distances.entered_by(pixel) == Distances::unreached;
  };
  for_each_reached(distances, [=, size = base.size()](cv::Point pixel, int distance) {
    set_code(picture(pixel), distance % code_count);
    if (walls == Walls::untouched) return;
    // A pixel grid is bipartite, so all the maze pixels round one wall expect codes of the same parity: flipping
    // the lowest bit of blue shuts the wall to all of them at once.
    const int next_code = (distance + 1) % code_count;
#pragma GCC unroll 4
    for (const Step step : all_steps) {
      const cv::Point beside = pixel + offset(step);
      if (inside(size, beside) && is_wall(beside) && code_of(picture(beside)) == next_code) picture(beside)[0] ^= 1;
    }
  });
  return embedded;
}

Distances decode(const cv::Mat3b& embedded, cv::Point start) {
  const Plane<const cv::Vec3b> picture(embedded);
  return grow_tree(embedded.size(), start, [picture](cv::Point pixel, int distance) {
    return code_of(picture(pixel)) == distance % code_count;
  });
}

}  // namespace mapsight::basefinder
