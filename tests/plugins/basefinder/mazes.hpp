#pragma once

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>
#include <opencv2/core.hpp>

namespace mapsight::basefinder {

/// A maze from rows of text, in which `#` is a wall.
inline cv::Mat1b drawn(const std::vector<std::string>& rows) {
  cv::Mat1b open(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
  for (int y = 0; y < open.rows; ++y) {
    for (int x = 0; x < open.cols; ++x) open(y, x) = rows[y][x] == '#' ? 0 : 255;
  }
  return open;
}

/// Scattered walls, with the pixel (0, 0) open.
inline cv::Mat1b scattered(cv::RNG& random, cv::Size size, double walls) {
  cv::Mat1f noise(size);
  random.fill(noise, cv::RNG::UNIFORM, 0, 1);
  noise(0, 0) = 1;
  return noise > walls;
}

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

inline bool same(const cv::Mat& a, const cv::Mat& b) {
  return a.size() == b.size() && cv::norm(a, b, cv::NORM_INF) == 0;
}

/// Matches a call that throws Error with this in its message.
inline auto refuses(const std::string& message) { return testing::ThrowsMessage<Error>(testing::HasSubstr(message)); }

}  // namespace mapsight::basefinder
