#include "design/basins.hpp"

#include <algorithm>
#include <mapsight/basefinder/steps.hpp>
#include <numbers>
#include <opencv2/core.hpp>

#include "search/deque.hpp"
#include "search/grid.hpp"

namespace mapsight::basefinder {
namespace {

/// Calls `visit` for the eight neighbours, but for any that touches only across a wall's corner. A pixel with a
/// clearance over 1 has no wall on any side, so it cannot be one of those.
template <class Visit>
void for_each_neighbour(const cv::Mat1f& clearance, cv::Point pixel, Visit visit) {
  for (const Step step : all_steps) {
    const cv::Point straight = offset(step);
    if (inside(clearance.size(), pixel + straight)) visit(pixel + straight, 1.0F);
    const cv::Point diagonal = pixel + straight + cv::Point(straight.y, -straight.x);
    if (inside(clearance.size(), diagonal) && clearance(diagonal) > 1) visit(diagonal, std::numbers::sqrt2_v<float>);
  }
}

/// Whether a pixel is all that joins its neighbours, as in a corridor one pixel wide.
bool is_neck(const cv::Mat1f& clearance, cv::Point pixel) {
  const auto is_open = [&](cv::Point away) {
    return inside(clearance.size(), pixel + away) && clearance(pixel + away) > 0;
  };
  const auto ends_a_side = [&](Step step) {
    const cv::Point straight = offset(step);
    const cv::Point next(straight.y, -straight.x);
    return is_open(straight) && !(is_open(straight + next) && is_open(next));
  };
  return std::ranges::count_if(all_steps, ends_a_side) > 1;
}

/// The middle of the open space round a pixel. Each hop goes to the clearest pixel in the disc that is clear of
/// walls, and so passes over the tiny peaks that a stepped wall causes.
cv::Point climb_to_middle(const cv::Mat1f& clearance, cv::Point pixel) {
  for (cv::Point from(-1, -1); from != pixel;) {
    from = pixel;
    const double radius = clearance(from) + 0.5;
    const int reach = cvFloor(radius);
    for (int dy = -reach; dy <= reach; ++dy) {
      for (int dx = -reach; dx <= reach; ++dx) {
        const cv::Point to = from + cv::Point(dx, dy);
        const bool in_disc = dx * dx + dy * dy <= radius * radius && inside(clearance.size(), to);
        if (in_disc && clearance(to) > clearance(pixel)) pixel = to;
      }
    }
  }
  return pixel;
}

/// The basin of the neighbour that is most steeply uphill, if any is uphill.
int basin_uphill(const cv::Mat1f& clearance, const cv::Mat1i& labels, cv::Point pixel) {
  int basin = Basins::none;
  float steepest = 0;
  for_each_neighbour(clearance, pixel, [&](cv::Point neighbour, float apart) {
    if (const float slope = (clearance(neighbour) - clearance(pixel)) / apart; slope > steepest) {
      steepest = slope;
      basin = labels(neighbour);
    }
  });
  return basin;
}

/// Gives flat ground to the nearest of the labelled pixels that are waiting.
void flood_level(const cv::Mat1f& clearance, cv::Mat1i& labels, Queue<cv::Point>& waiting, InterruptCheck& check) {
  while (!waiting.empty()) {
    check();
    const cv::Point pixel = waiting.pop();
    for_each_neighbour(clearance, pixel, [&](cv::Point neighbour, float /*apart*/) {
      if (labels(neighbour) != Basins::none || clearance(neighbour) != clearance(pixel)) return;
      labels(neighbour) = labels(pixel);
      waiting.push(neighbour);
    });
  }
}

}  // namespace

Basins find_basins(const cv::Mat1f& clearance, std::span<const cv::Point> bases) {
  Basins basins{cv::Mat1i(clearance.size(), Basins::none)};
  const auto start_basin = [&](cv::Point peak) {
    basins.labels(peak) = static_cast<int>(basins.peaks.size());
    basins.peaks.push_back(clearance(peak));
  };
  for (const cv::Point base : bases) {
    const cv::Point middle = climb_to_middle(clearance, base);
    if (basins.labels(middle) == Basins::none) start_basin(middle);
    basins.homes.push_back(basins.labels(middle));
  }

  std::vector<cv::Point> pixels;
  cv::findNonZero(clearance, pixels);
  Progress progress("finding rooms", pixels.size());
  InterruptCheck check(progress);
  // Clearance is 1 all along the thinnest corridors, junctions too, so there it says nothing of how they connect.
  std::erase_if(pixels, [&](cv::Point pixel) {
    check();
    if (clearance(pixel) > 1 || !is_neck(clearance, pixel)) return false;
    if (basins.labels(pixel) == Basins::none) start_basin(pixel);
    return true;
  });
  std::ranges::stable_sort(pixels, std::greater{}, [&](cv::Point pixel) {
    check();
    return clearance(pixel);
  });
  Queue<cv::Point> waiting;
  for (auto next = pixels.begin(); next != pixels.end();) {
    const auto lower = [&](cv::Point pixel) { return clearance(pixel) < clearance(*next); };
    const std::span level(next, std::find_if(next, pixels.end(), lower));
    next += std::ssize(level);
    progress.advance(level.size());

    for (const cv::Point pixel : level) {
      check();
      int& label = basins.labels(pixel);
      if (label == Basins::none) label = basin_uphill(clearance, basins.labels, pixel);
      if (label != Basins::none) waiting.push(pixel);
    }
    flood_level(clearance, basins.labels, waiting, check);
    for (const cv::Point pixel : level) {
      if (basins.labels(pixel) != Basins::none) continue;
      start_basin(pixel);
      waiting.push(pixel);
      flood_level(clearance, basins.labels, waiting, check);
    }
  }
  return basins;
}

}  // namespace mapsight::basefinder
