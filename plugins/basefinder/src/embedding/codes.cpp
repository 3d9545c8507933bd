#include "embedding/codes.hpp"

#include "search/breadth_first.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {

namespace {

void set_code(cv::Vec3b& bgr, int code) {
  for (int channel = 0; channel < 3; ++channel) bgr[channel] = (bgr[channel] & ~3) | (code >> (2 * channel) & 3);
}

}  // namespace

cv::Mat3b embed(const cv::Mat3b& base, const Distances& distances, Walls walls) {
  cv::Mat3b embedded = base.clone();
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

std::optional<cv::Point> earlier_start(const cv::Mat3b& embedded, cv::Point start) {
  std::optional<cv::Point> earliest;
  std::vector<bool> seen(embedded.total());
  const auto counts_down = [&](cv::Point pixel, Step /*step*/, int back) {
    const int code = code_of(embedded(pixel));
    const int index = pixel.y * embedded.cols + pixel.x;
    if ((code + back) % code_count != 0 || seen[index]) return false;
    seen[index] = true;
    if (code == 0) earliest = pixel;
    return true;
  };
  breadth_first(embedded.size(), std::span<const cv::Point>(&start, 1), counts_down);
  return earliest;
}

cv::Mat3b grey_maze(const cv::Mat3b& base, const Distances& distances, const cv::Vec3b& start_bgr) {
  constexpr int side = 7;
  cv::Mat3b picture = base.clone();
  for_each_reached(distances, [&](cv::Point pixel, int /*distance*/) {
    if (!inside(picture.size(), pixel)) return;
    for (uchar& channel : picture(pixel).val) channel = 2 * (channel / 4);
  });
  const cv::Rect square(distances.start - cv::Point(side / 2, side / 2), cv::Size(side, side));
  picture(square & cv::Rect({}, picture.size())) = start_bgr;
  return picture;
}

cv::Mat3b paint_path(const cv::Mat3b& picture, const Path& path, const cv::Vec3b& bgr) {
  cv::Mat3b painted = picture.clone();
  for_each_pixel(path, [&](cv::Point pixel) {
    if (inside(painted.size(), pixel)) painted(pixel) = bgr;
  });
  return painted;
}

}  // namespace mapsight::basefinder
