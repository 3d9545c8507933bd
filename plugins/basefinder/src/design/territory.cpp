#include "design/territory.hpp"

#include <algorithm>
#include <bit>
#include <opencv2/core.hpp>
#include <utility>

#include "search/breadth_first.hpp"

namespace mapsight::basefinder {

std::optional<double> distance_to(const GridGraph& grid, std::span<const cv::Point> cells) {
  Length least = no_path;
  for (const cv::Point cell : cells) {
    if (const Length length = grid.lengths()[grid.vertex(cell)]; length >= 0) least = std::min(least, length);
  }
  return least == no_path ? std::nullopt : std::optional(grid.distance(least));
}

cv::Mat_<Owners> first_arrivals(GridGraph& grid, std::span<const Site> bases) {
  Progress progress("dividing the ground", grid.open_cells());
  cv::Mat_<Owners> walled(grid.size() + cv::Size(2, 2), 0);
  Owners* const owners = walled[0];  // by vertex
  std::vector<Vertex> sources;
  for (std::size_t base = 0; base < bases.size(); ++base) {
    for (const cv::Point cell : bases[base]) owners[sources.emplace_back(grid.vertex(cell))] |= 1U << base;
  }
  constexpr std::size_t batch = 1U << 16U;
  std::size_t done = 0;
  grid.search(sources, progress, [&](std::span<const Vertex> settled) {
    for (const Vertex cell : settled)
      grid.for_each_parent(cell, [&](Vertex parent) { owners[cell] |= owners[parent]; });
    if ((done += settled.size()) >= batch) progress.advance(std::exchange(done, 0));
  });
  return walled(cv::Rect({1, 1}, grid.size())).clone();
}

double race_gap(std::span<const std::span<const double>> arrivals) {
  double gap = 0;
  for (std::size_t rank = 0; rank < arrivals.front().size(); ++rank) {
    const auto [first, last] = std::ranges::minmax(arrivals, {}, [&](auto own) { return own[rank]; });
    gap = std::max(gap, last[rank] - first[rank]);
  }
  return gap;
}

std::vector<cv::Point> front_line(const cv::Mat_<Owners>& owners) {
  std::vector<cv::Point> front;
  Progress progress("tracing the front", owners.rows);
  for (int y = 0; y < owners.rows; ++y, progress.advance()) {
    for (int x = 0; x < owners.cols; ++x) {
      const Owners here = owners(y, x);
      const auto meets_another = [&](Step step) {
        const cv::Point beside = cv::Point(x, y) + offset(step);
        const Owners there = inside(owners.size(), beside) ? owners(beside) : 0;
        return there != 0 && there != here && std::popcount(there) <= std::popcount(here);
      };
      if (here != 0 && std::ranges::any_of(all_steps, meets_another)) front.emplace_back(x, y);
    }
  }
  return front;
}

std::vector<Pocket> unreached_pockets(const cv::Mat1b& open, const cv::Mat& reached) {
  cv::Mat1b left = open & (reached == 0);
  std::vector<Pocket> pockets;
  Progress progress("finding unreachable ground", left.rows);
  InterruptCheck check(progress);
  for (int y = 0; y < left.rows; ++y, progress.advance()) {
    for (int x = 0; x < left.cols; ++x) {
      if (left(y, x) == 0) continue;
      Pocket pocket{.position{x, y}};
      const auto take = [&](cv::Point pixel, Step /*step*/ = {}, int /*distance*/ = 0) {
        if (std::exchange(left(pixel), 0) == 0) return false;
        check();
        pocket.bounds |= cv::Rect(pixel, cv::Size(1, 1));
        return true;
      };
      take(pocket.position);
      pocket.area = breadth_first(left.size(), {&pocket.position, 1}, take).reachable;
      pockets.push_back(pocket);
    }
  }
  std::ranges::stable_sort(pockets, std::greater{}, &Pocket::area);
  return pockets;
}

}  // namespace mapsight::basefinder
