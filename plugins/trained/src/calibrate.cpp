#include "calibrate.hpp"

#include <map>

namespace mapsight::trained {
namespace {

/// The least loss, and the temperature that gives it, with `offsets` added to the logits.
std::pair<double, double> fit_temperature(std::span<const Trial> trials, const Eigen::VectorXf& offsets) {
  // Some labels are taken to be wrong, so that the few that are do not blunt every answer.
  constexpr double wrong_labels = 0.002;
  // As in Platt's scaling, the targets are softened by one error, so that a flawless trial does not end in certainty.
  const double softening = 1.0 / static_cast<double>(trials.size() + 2);
  std::pair best{HUGE_VAL, 1.0};
  for (int step = -4; step <= 16; ++step) {
    const double temperature = std::exp2(step / 8.0);
    double loss = 0;
    for (const auto& [response, label] : trials) {
      const double right = softmax((response.logits + offsets) / static_cast<float>(temperature))[label];
      loss -= (1 - softening) * std::log(right + wrong_labels) + softening * std::log(1 - right + wrong_labels);
    }
    best = std::min(best, {loss, temperature});
  }
  return best;
}

/// Each label counts equally, however many cells it has.
double fit_radius(std::span<const Trial> trials) {
  constexpr double least_radius = 1.25;  // a new picture may differ as much as most varied patches do
  constexpr double share_outside = 0.02;
  std::map<int, double> counts;
  std::vector<std::pair<float, int>> right;
  for (const auto& [response, label] : trials) {
    if (response.logits[label] < response.logits.maxCoeff()) continue;
    right.emplace_back(response.distance, label);
    ++counts[label];
  }
  std::ranges::sort(right, std::greater{});
  double outside = 0;
  for (const auto& [distance, label] : right) {
    outside += 1 / (counts[label] * static_cast<double>(counts.size()));
    if (outside > share_outside) return std::clamp<double>(distance, least_radius, 100);
  }
  return least_radius;
}

}  // namespace

Eigen::VectorXf fit_prior(std::span<const Trial> trials, const Eigen::VectorXf& excess) {
  std::pair best{HUGE_VAL, 0.0F};
  for (const float share : {0.0F, 0.5F, 1.0F})
    best = std::min(best, {fit_temperature(trials, -share * excess).first, share});
  return -best.second * excess;
}

Calibration calibrate(std::span<const Trial> trials) {
  if (trials.empty()) return {1, fit_radius(trials)};
  return {fit_temperature(trials, 0 * trials.front().response.logits).second, fit_radius(trials)};
}

}  // namespace mapsight::trained
