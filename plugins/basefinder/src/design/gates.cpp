#include "design/gates.hpp"

#include <algorithm>
#include <mapsight/basefinder/steps.hpp>
#include <mapsight/progress.hpp>

#include "design/gaps.hpp"

namespace mapsight::basefinder {
namespace {

/// A walk along the cracks between pixels. A corner is named after the pixel below and to the right of it.
struct Crack {
  cv::Point corner;
  int heading = 0;  ///< quarter turns clockwise from up

  /// The pixels round the corner, clockwise from the one ahead on the left.
  [[nodiscard]] cv::Point pixel(int nth) const {
    constexpr std::array dx{-1, 0, 0, -1};
    constexpr std::array dy{-1, -1, 0, 0};
    return corner + cv::Point(dx[(heading + nth) % 4], dy[(heading + nth) % 4]);
  }

  void advance() { corner += pixel(1) - pixel(2); }
};

int basin_at(const cv::Mat1i& labels, cv::Point pixel) {
  return inside(labels.size(), pixel) ? labels(pixel) : Basins::none;
}

std::array<int, 2> basins_beside(const cv::Mat1i& labels, const Crack& crack) {
  return {basin_at(labels, crack.pixel(0)), basin_at(labels, crack.pixel(1))};
}

/// Whether borders end at a corner, because it touches a wall or more than two of them meet there.
bool ends_borders(const cv::Mat1i& labels, cv::Point corner) {
  int borders = 0;
  for (int heading = 0; heading < 4; ++heading) {
    const auto [left, right] = basins_beside(labels, {corner, heading});
    if (left == Basins::none) return true;
    borders += left != right ? 1 : 0;
  }
  return borders > 2;
}

/// Follows a border to its other end, or all the way round.
Gate follow_border(const cv::Mat1f& clearance, const cv::Mat1i& labels, const Crack& first) {
  Gate gate{basins_beside(labels, first)};
  Crack crack = first;
  while (true) {
    if (const float room = std::min(clearance(crack.pixel(0)), clearance(crack.pixel(1))); room > gate.saddle) {
      gate.saddle = room;
      gate.pixel = crack.pixel(0);
    }
    crack.advance();
    if (crack.corner == first.corner) return gate;
    if (ends_borders(labels, crack.corner)) break;
    while (basins_beside(labels, crack) != gate.basins) crack.heading = (crack.heading + 1) % 4;
  }
  constexpr double slack = 3;  // px: a pixel of rounding at the saddle and at each end
  gate.gap = gap_between(clearance, first.corner, crack.corner, 2 * gate.saddle - 1 - slack);
  return gate;
}

/// Adds the border of each basin that lies wholly inside another, and so has no ends.
void add_enclosed(const cv::Mat1f& clearance, const Basins& basins, std::vector<Gate>& gates, Progress& progress) {
  std::vector<bool> has_gate(basins.peaks.size());
  for (const Gate& gate : gates) has_gate[gate.basins[0]] = has_gate[gate.basins[1]] = true;
  for (int y = 0; y < clearance.rows; ++y, progress.advance()) {
    for (int x = 1; x < clearance.cols; ++x) {
      const Crack downwards{{x, y}, 2};
      const auto [inner, outer] = basins_beside(basins.labels, downwards);
      if (inner == Basins::none || outer == Basins::none || inner == outer || has_gate[inner]) continue;
      gates.push_back(follow_border(clearance, basins.labels, downwards));
      has_gate[inner] = has_gate[outer] = true;
    }
  }
}

}  // namespace

std::vector<Gate> find_gates(const cv::Mat1f& clearance, const Basins& basins) {
  std::vector<Gate> gates;
  Progress progress("finding choke points", 2 * clearance.rows + 1);
  for (int y = 0; y <= clearance.rows; ++y, progress.advance()) {
    for (int x = 0; x <= clearance.cols; ++x) {
      if (!ends_borders(basins.labels, {x, y})) continue;
      for (Crack crack{{x, y}}; crack.heading < 4; ++crack.heading) {
        // Of a border's two ends, only one has the lower basin on its left.
        const auto [left, right] = basins_beside(basins.labels, crack);
        if (left != Basins::none && left < right) gates.push_back(follow_border(clearance, basins.labels, crack));
      }
    }
  }
  add_enclosed(clearance, basins, gates, progress);
  std::ranges::stable_sort(gates, std::greater{}, &Gate::width);
  return gates;
}

}  // namespace mapsight::basefinder
