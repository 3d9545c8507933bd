#include "covers/straight_edges.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <cstring>

#include "covers/step_kernel.hpp"

namespace mapsight::preprocess {
namespace {

cv::Rect grown_by(cv::Rect area, int margin) {
  return area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin);
}

int colour_distance(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

}  // namespace

StraightEdges::StraightEdges(const cv::Mat3b& picture, cv::Rect screen, const Regions& unseen)
    : picture_(picture), unit_(screen.height / 720.0), reach_(scaled(1)), inside_(grown_by(screen, -4 * reach_)) {
  for (const Region& region : unseen.all) unseen_.push_back(grown_by(region.area, scaled(5)));
}

std::vector<cv::Point> StraightEdges::upright_seeds() const {
  constexpr int rows_in_a_run = 4;
  std::vector<cv::Point> seeds;
  if (inside_.empty()) return seeds;
  std::vector<uchar> runs(3 * static_cast<std::size_t>(inside_.width));
  const uchar* end = runs.data() + runs.size();
  for (int y = inside_.y; y < inside_.br().y; y += scaled(10)) {
    count_steps(picture_.ptr(y, inside_.x), 3 * reach_, 3 * inside_.width, runs.data());
    const uchar* run = runs.data();
    while (const void* found = std::memchr(run, rows_in_a_run, end - run)) {
      const std::ptrdiff_t column = (static_cast<const uchar*>(found) - runs.data()) / 3;
      const cv::Point seed(inside_.x + static_cast<int>(column), y);
      if (!is_unseen(seed)) seeds.push_back(seed);
      run = runs.data() + 3 * (column + 1);
    }
  }
  return seeds;
}

bool StraightEdges::is_step(cv::Point at, cv::Point across) const {
  constexpr int faintest = 24;  // levels, over the three primaries
  const auto change = [&](cv::Point from, cv::Point to) {
    return colour_distance(picture_(at + from), picture_(at + to));
  };
  const int step = change(-across, across);
  if (step < faintest) return false;
  // Further out the colours differ by about as much. Beside a seam they differ less, and beside a blur more.
  const int wide = change(-4 * across, 4 * across);
  if (wide < faintest || 2 * step < wide) return false;
  const cv::Point along(4 * across.y, 4 * across.x);
  const auto is_flat = [&](cv::Point side) {
    return 4 * std::max(change(2 * side, 4 * side), change(2 * side - along, 2 * side + along)) <= step;
  };
  return is_flat(across) || is_flat(-across);
}

EdgeEnd StraightEdges::follow(cv::Point from, cv::Point way) const {
  const int stride = scaled(3);
  const int longest_gap = scaled(12);
  const cv::Point across(way.y * reach_, way.x * reach_);
  EdgeEnd end{from};
  int gap = 0;
  // Most edges end at once, after a few steps that would each wait for memory in turn.
  for (cv::Point at = from; (at - from).dot(way) <= 2 * longest_gap && inside_.contains(at); at += stride * way) {
    hwy::Prefetch(picture_.ptr(at.y, at.x));
  }
  for (cv::Point at = from; gap <= longest_gap; at += stride * way) {
    if (!inside_.contains(at)) return {at + 4 * reach_ * way, end.seen, true};
    if (is_unseen(at)) {
      end = {at, end.seen, true};
    } else if (is_step(at, across)) {
      end = {at, end.seen + stride, false};
      gap = std::max(0, gap - stride / 2);  // so an edge has to show for most of its length
    } else {
      gap += stride;
    }
  }
  return end;
}

EdgeEnd StraightEdges::follow_fill(cv::Point from, cv::Point way) const {
  constexpr int same_colour = 7;  // levels, over the three primaries
  const int stride = scaled(2);
  const int longest_gap = scaled(24);
  EdgeEnd end{from};
  for (cv::Point at = from; (at - end.at).dot(way) <= longest_gap; at += stride * way) {
    if (!inside_.contains(at)) return {at + 4 * reach_ * way, end.seen, true};
    if (colour_distance(picture_(at), picture_(from)) <= same_colour) end = {at, end.seen + stride};
  }
  end.open = is_unseen(end.at);
  return end;
}

bool StraightEdges::is_unseen(cv::Point at) const {
  return std::ranges::any_of(unseen_, [&](const cv::Rect& area) { return area.contains(at); });
}

}  // namespace mapsight::preprocess
