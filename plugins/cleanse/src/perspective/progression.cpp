#include "perspective/progression.hpp"

#include <Eigen/LU>
#include <algorithm>

namespace mapsight::cleanse {
namespace {

/// The published cost of a miss: next to 0 up to 2 px, a half at 5 px, and then towards 1 however far.
double miss_cost(double miss) {
  constexpr double encouragement = 9;  // px
  constexpr double exact = 0.1;        // px; nearer than this the exponential overflows
  return miss < exact ? 0 : 1 / (1 + std::exp(encouragement / miss) / miss);
}

std::optional<Progression> best_crossing(std::span<const double> mids, std::array<double, 2> pitch) {
  constexpr double most_apart = 20;  // members; the published method looks ten each way
  std::optional<Progression> best;
  double least = HUGE_VAL;
  for (const double low : mids) {
    for (const double high : mids) {
      const double span = high - low;
      if (span < pitch[0]) continue;
      const int most = static_cast<int>(std::min(span / pitch[0], most_apart));
      for (int members = most; members >= 1 && span / members <= pitch[1]; --members) {
        const Progression trial{low, span / members};
        double cost = 0;
        for (const double mid : mids) cost += miss_cost(trial.miss(mid));
        if (cost < least) {
          least = cost;
          best = trial;
        }
      }
    }
  }
  return best;
}

Progression least_squares(const Progression& guess, std::span<const double> mids, std::array<double, 2> pitch,
                          double tolerance) {
  Eigen::Matrix2d normal = Eigen::Matrix2d::Zero();
  Eigen::Vector2d moment = Eigen::Vector2d::Zero();
  for (const double mid : mids) {
    if (guess.miss(mid) > tolerance) continue;
    const Eigen::Vector2d terms(1, guess.nearest(mid));
    normal += terms * terms.transpose();
    moment += mid * terms;
  }
  if (normal.determinant() <= 0) return guess;
  const double fitted = std::clamp((normal.inverse() * moment)[1], pitch[0], pitch[1]);
  return {(moment[0] - fitted * normal(0, 1)) / normal(0, 0), fitted};
}

}  // namespace

std::optional<Progression> fit_progression(std::span<const double> mids, std::array<double, 2> pitch,
                                           double tolerance) {
  const std::optional<Progression> crossing = best_crossing(mids, pitch);
  if (!crossing) return std::nullopt;
  // The first fit may bring another mid within the tolerance.
  return least_squares(least_squares(*crossing, mids, pitch, tolerance), mids, pitch, tolerance);
}

}  // namespace mapsight::cleanse
