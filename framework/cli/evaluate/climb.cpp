#include "evaluate/climb.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>

namespace mapsight::cli {

std::vector<double> climb(const std::vector<double>& start, const Objective& score, int trials, unsigned seed) {
  constexpr double step = 0.2;  // of the cube's side
  cv::RNG random(seed);
  std::vector<double> best = start;
  double best_score = score(start);
  const auto consider = [&](const std::vector<double>& point) {
    const double value = score(point);
    if (value > best_score || (value == best_score && cv::norm(point, start) < cv::norm(best, start))) {
      best = point;
      best_score = value;
    }
  };

  const int spread = trials / 3;
  std::vector<std::vector<int>> strata(start.size(), std::vector<int>(spread));
  for (std::vector<int>& order : strata) {
    std::iota(order.begin(), order.end(), 0);
    if (spread > 0) cv::randShuffle(order, 1, &random);
  }
  for (int trial = 0; trial < spread && best_score < 1; ++trial) {
    std::vector<double> point(start.size());
    for (std::size_t axis = 0; axis < point.size(); ++axis)
      point[axis] = (strata[axis][trial] + random.uniform(0.0, 1.0)) / spread;
    consider(point);
  }

  const int rest = trials - spread - 1;
  for (int trial = 0; trial < rest && best_score < 1; ++trial) {
    const double share = 1 - std::log(trial + 1.0) / std::log(rest + 1.0);
    const auto certain = static_cast<std::size_t>(random.uniform(0, static_cast<int>(start.size())));
    std::vector<double> point = best;
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
      if (axis == certain || random.uniform(0.0, 1.0) < share)
        point[axis] = std::clamp(point[axis] + random.gaussian(step), 0.0, 1.0);
    }
    consider(point);
  }
  return best;
}

}  // namespace mapsight::cli
