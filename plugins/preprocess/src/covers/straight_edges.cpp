#include "covers/straight_edges.hpp"

#include <algorithm>
#include <cstring>

#include "covers/step_kernel.hpp"

namespace mapsight::preprocess {
namespace {

cv::Rect grown_by(cv::Rect area, int margin) {
  return area - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin);
}

std::vector<cv::Rect> grown_by(const Regions& regions, int margin) {
  std::vector<cv::Rect> areas;
  areas.reserve(regions.all.size());
  for (const Region& region : regions.all) areas.push_back(grown_by(region.area, margin));
  return areas;
}

int colour_distance(const uchar* a, const uchar* b) {
  return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
}

/// `across` is the bytes to the next pixel over the edge, and `along` to one a little way along it.
inline bool is_step(const uchar* at, std::ptrdiff_t across, std::ptrdiff_t along) {
  constexpr int faintest = 24;  // levels, over the three primaries
  const auto change = [at](std::ptrdiff_t from, std::ptrdiff_t to) { return colour_distance(at + from, at + to); };
  const int step = change(-across, across);
  if (step < faintest) return false;
  // Further out the colours differ by about as much. Beside a seam they differ less, and beside a blur more.
  const int wide = change(-4 * across, 4 * across);
  if (wide < faintest || 2 * step < wide) return false;
  const auto roughness = [&](std::ptrdiff_t side) {
    return std::max(change(2 * side, 4 * side), change(2 * side - along, 2 * side + along));
  };
  return 4 * std::min(roughness(across), roughness(-across)) <= step;
}

}  // namespace

StraightEdges::StraightEdges(const cv::Mat3b& picture, cv::Rect screen, const Regions& unseen)
    : picture_(picture),
      unit_(screen.height / 720.0),
      reach_(scaled(1)),
      inside_(grown_by(screen, -4 * reach_)),
      unseen_(grown_by(unseen, scaled(5)), picture.size()) {}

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
      if (!unseen_.contains(seed)) seeds.push_back(seed);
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
  for (cv::Point at = from; gap <= longest_gap; at += stride * way) {
    if (!inside_.contains(at)) return {at + 4 * reach_ * way, end.seen, true};
    if (unseen_.contains(at)) {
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
  end.open = unseen_.contains(end.at);
  return end;
}

}  // namespace mapsight::preprocess
