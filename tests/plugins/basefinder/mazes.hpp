#pragma once

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>

#include "design/assess.hpp"
#include "design/ground.hpp"
#include "search/grid.hpp"
#include "support/grids.hpp"

namespace mapsight::basefinder {

using namespace test::grids;

/// Steps from `start`, or -1, by a search that shares no code with those under test.
inline cv::Mat1i plain_distances(const cv::Mat1b& open, cv::Point start) {
  cv::Mat1i steps(open.size(), -1);
  steps(start) = 0;
  std::vector<cv::Point> order{start};
  for (std::size_t next = 0; next < order.size(); ++next) {
    const cv::Point from = order[next];
    for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(-1, 0), cv::Point(0, -1)}) {
      const cv::Point to = from + step;
      if (to.x < 0 || to.y < 0 || to.x >= open.cols || to.y >= open.rows || open(to) == 0 || steps(to) >= 0) continue;
      steps(to) = steps(from) + 1;
      order.push_back(to);
    }
  }
  return steps;
}

/// The largest connected piece of some smooth random caves.
inline cv::Mat1b caves(cv::RNG& random, cv::Size size, double smoothness) {
  cv::Mat1f noise(size);
  random.fill(noise, cv::RNG::NORMAL, 0, 1);
  cv::GaussianBlur(noise, noise, {}, smoothness);
  return component_of(noise > -0.02, {});
}

/// For bases and objectives of one cell each.
inline Balance assess_balance(const cv::Mat1b& open, std::span<const cv::Point> bases,
                              std::span<const cv::Point> objectives, const ChokeOptions& options = {},
                              const Metric& metric = {}) {
  const auto sites = [](std::span<const cv::Point> cells) {
    std::vector<Site> found(cells.size());
    std::ranges::transform(cells, found.begin(), [](cv::Point cell) { return Site{cell}; });
    return found;
  };
  return assess_balance(open, sites(bases), sites(objectives), options, metric);
}

inline bool same(const cv::Mat& a, const cv::Mat& b) {
  return a.size() == b.size() && cv::norm(a, b, cv::NORM_INF) == 0;
}

/// Matches a call that throws Error with this in its message.
inline auto refuses(const std::string& message) { return testing::ThrowsMessage<Error>(testing::HasSubstr(message)); }

}  // namespace mapsight::basefinder
