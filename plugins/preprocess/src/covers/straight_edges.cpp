#include "covers/straight_edges.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

#include "covers/step_kernel.hpp"

namespace mapsight::preprocess {
namespace {

cv::Rect grown_by(cv::Rect area, int margin) {
  return area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin);
}

int colour_distance(const uchar* a, const uchar* b) {
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

/// `across` is the bytes to the next pixel over the edge, and `along` to one a little way along it.
bool is_step(const uchar* at, std::ptrdiff_t across, std::ptrdiff_t along) {
  constexpr int faintest = 24;  // levels, over the three primaries
  const auto change = [at](std::ptrdiff_t from, std::ptrdiff_t to) { return colour_distance(at + from, at + to); };
  const int step = change(-across, across);
  if (step < faintest) return false;
  // Further out the colours differ by about as much. Beside a seam they differ less, and beside a blur more.
  const int wide = change(-4 * across, 4 * across);
  if (wide < faintest || 2 * step < wide) return false;
  const auto is_flat = [&](std::ptrdiff_t side) {
    return 4 * change(2 * side, 4 * side) <= step && 4 * change(2 * side - along, 2 * side + along) <= step;
  };
  return is_flat(across) || is_flat(-across);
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

EdgeEnd StraightEdges::follow(cv::Point from, cv::Point way) const {
  const int stride = scaled(3);
  const int longest_gap = scaled(12);
  const auto bytes = [&](int x, int y) {
    return std::ptrdiff_t{3} * x + static_cast<std::ptrdiff_t>(picture_.step[0]) * y;
  };
  const std::ptrdiff_t across = reach_ * bytes(way.y, way.x);
  const std::ptrdiff_t along = reach_ * bytes(4 * way.x, 4 * way.y);
  EdgeEnd end{from};
  int gap = 0;
  int clear = 0;  // px that are known to be in sight from here on
  for (cv::Point at = from; gap <= longest_gap; at += stride * way, clear -= stride) {
    if (!inside_.contains(at)) return {at + 4 * reach_ * way, end.seen, true};
    if (clear <= 0) clear = in_sight(at, way);
    if (clear == 0) {
      end = {at, end.seen, true};
    } else if (is_step(picture_.data + bytes(at.x, at.y), across, along)) {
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
    if (colour_distance(picture_(at).val, picture_(from).val) <= same_colour) end = {at, end.seen + stride};
  }
  end.open = is_unseen(end.at);
  return end;
}

int StraightEdges::in_sight(cv::Point from, cv::Point way) const {
  int length = std::numeric_limits<int>::max();
  for (const cv::Rect& area : unseen_) {
    const cv::Point to_nearest(std::max(area.x - from.x, 0) + std::min(area.br().x - 1 - from.x, 0),
                               std::max(area.y - from.y, 0) + std::min(area.br().y - 1 - from.y, 0));
    const int ahead = to_nearest.x * way.x + to_nearest.y * way.y;
    if (ahead == std::abs(to_nearest.x) + std::abs(to_nearest.y)) length = std::min(length, ahead);
  }
  return length;
}

bool StraightEdges::is_unseen(cv::Point at) const {
  return std::ranges::any_of(unseen_, [&](const cv::Rect& area) { return area.contains(at); });
}

}  // namespace mapsight::preprocess
