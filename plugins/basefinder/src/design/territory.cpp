#include "design/territory.hpp"

#include <algorithm>
#include <bit>
#include <opencv2/core.hpp>
#include <utility>

#include "search/breadth_first.hpp"

namespace mapsight::basefinder {

cv::Mat_<Owners> first_arrivals(const cv::Mat1b& open, std::span<const cv::Point> bases) {
  cv::Mat_<Owners> owners(open.size(), 0);
  cv::Mat1i steps(open.size(), 0);
  for (std::size_t base = 0; base < bases.size(); ++base) owners(bases[base]) |= 1U << base;
  breadth_first(open.size(), bases, [&](cv::Point pixel, Step step, int distance) {
    const bool fresh = open(pixel) != 0 && owners(pixel) == 0;
    if (fresh) steps(pixel) = distance;
    if (steps(pixel) == distance) owners(pixel) |= owners(pixel - offset(step));
    return fresh;
  });
  return owners;
}

std::vector<cv::Point> front_line(const cv::Mat_<Owners>& owners) {
  std::vector<cv::Point> front;
  for (int y = 0; y < owners.rows; ++y) {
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

std::vector<Pocket> unreached_pockets(const cv::Mat1b& open, const cv::Mat_<Owners>& owners) {
  cv::Mat1b left = open & (owners == 0);
  std::vector<Pocket> pockets;
  for (int y = 0; y < left.rows; ++y) {
    for (int x = 0; x < left.cols; ++x) {
      if (left(y, x) == 0) continue;
      Pocket pocket{.position{x, y}};
      const auto take = [&](cv::Point pixel, Step /*step*/ = {}, int /*distance*/ = 0) {
        if (std::exchange(left(pixel), 0) == 0) return false;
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
