#include "design/gaps.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <mapsight/basefinder/steps.hpp>

namespace mapsight::basefinder {

namespace {

float clearance_at(const cv::Mat1f& clearance, cv::Point pixel) {
  return inside(clearance.size(), pixel) ? clearance(pixel) : 0;
}

/// The pixel of least cost in the square of this side that starts up and to the left of `from`, which wins ties.
template <class Cost>
cv::Point cheapest_round(cv::Point from, int side, Cost cost) {
  cv::Point best = from;
  for (int i = 0; i < side * side; ++i) {
    if (const cv::Point pixel = from + cv::Point(i % side - 1, i / side - 1); cost(pixel) < cost(best)) best = pixel;
  }
  return best;
}

cv::Point wall_near(const cv::Mat1f& clearance, cv::Point corner) {
  const auto room = [&](cv::Point pixel) { return clearance_at(clearance, pixel); };
  cv::Point pixel = cheapest_round(corner, 2, room);
  while (room(pixel) > 0) pixel = cheapest_round(pixel, 3, room);
  return pixel;
}

/// Moves a wall pixel to the neighbouring one that is nearest to `target`. False if it is that already.
bool slide(const cv::Mat1f& clearance, cv::Point& end, cv::Point target) {
  const cv::Point from = end;
  end = cheapest_round(from, 3, [&](cv::Point pixel) {
    return clearance_at(clearance, pixel) > 0 ? std::numeric_limits<double>::infinity() : cv::norm(pixel - target);
  });
  return end != from;
}

Choke line_between(const cv::Mat1f& clearance, cv::Point a, cv::Point b) {
  const auto crowding = [&](cv::Point pixel) { return -clearance_at(clearance, pixel); };
  const cv::Point middle = (a + b) / 2;
  return {
      crowding(middle) < 0 ? middle : cheapest_round(middle, 3, crowding), {a, b}, std::max(cv::norm(a - b) - 1, 1.0)};
}

}  // namespace

std::optional<Choke> gap_between(const cv::Mat1f& clearance, cv::Point one, cv::Point other, double least_width) {
  const cv::Point first_a = wall_near(clearance, one);
  const cv::Point first_b = wall_near(clearance, other);
  cv::Point a = first_a;
  cv::Point b = first_b;
  for (bool moved = true; moved;) {
    moved = slide(clearance, a, b);
    moved = slide(clearance, b, a) || moved;
  }
  if (cv::norm(a - b) - 1 >= std::max(least_width, 1.0)) return line_between(clearance, a, b);

  const auto touches = [](cv::Point corner, cv::Point pixel) { return inside({2, 2}, corner - pixel); };
  if (first_a == first_b || !touches(one, first_a) || !touches(other, first_b)) return std::nullopt;
  return line_between(clearance, first_a, first_b);
}

std::vector<Choke> find_chokes(const Basins& basins, std::span<const Gate> gates, double narrowing) {
  boost::disjoint_sets_with_storage<> rooms(basins.peaks.size());
  std::vector<float> peaks = basins.peaks;  // of each room, under the basin that stands for it
  for (const Gate& gate : gates) {
    const std::size_t a = rooms.find_set(gate.basins[0]);
    const std::size_t b = rooms.find_set(gate.basins[1]);
    const float lower = std::min(peaks[a], peaks[b]);
    if (a == b || (gate.saddle <= narrowing * lower && gate.saddle <= lower - 1)) continue;
    rooms.link(a, b);
    peaks[a] = peaks[b] = std::max(peaks[a], peaks[b]);
  }

  std::vector<Choke> chokes;
  for (const Gate& gate : gates) {
    if (gate.gap && rooms.find_set(gate.basins[0]) != rooms.find_set(gate.basins[1])) chokes.push_back(*gate.gap);
  }
  std::ranges::stable_sort(chokes, {}, &Choke::width);
  return chokes;
}

}  // namespace mapsight::basefinder
