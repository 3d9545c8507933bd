#include "calibrate.hpp"

#include <map>

#include "read_board.hpp"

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
    for (const Trial& trial : trials) {
      const double right = softmax((trial.response.logits + offsets) / static_cast<float>(temperature))[trial.label];
      loss -= (1 - softening) * std::log(right + wrong_labels) + softening * std::log(1 - right + wrong_labels);
    }
    best = std::min(best, {loss, temperature});
  }
  return best;
}

bool is_right(const Trial& trial) { return trial.response.logits[trial.label] >= trial.response.logits.maxCoeff(); }

/// The distance that nearly all cells are within. Each label counts equally, however many cells it has.
double far_cell(std::span<const Trial> trials) {
  constexpr double share_outside = 0.02;
  std::map<int, double> counts;
  std::vector<std::pair<float, int>> right;
  for (const Trial& trial : trials) {
    if (!is_right(trial)) continue;
    right.emplace_back(trial.response.distance, trial.label);
    ++counts[trial.label];
  }
  std::ranges::sort(right, std::greater{});
  double outside = 0;
  for (const auto& [distance, label] : right) {
    outside += 1 / (counts[label] * static_cast<double>(counts.size()));
    if (outside > share_outside) return distance;
  }
  return 0;
}

/// Each picture's `piece_distance`, in order. Never empty.
std::vector<float> picture_distances(std::span<const Trial> trials) {
  std::map<int, std::vector<float>> pieces;
  for (const Trial& trial : trials) {
    if (trial.is_piece && is_right(trial)) pieces[trial.picture].push_back(trial.response.relative_distance());
  }
  if (pieces.empty()) return {0};
  std::vector<float> pictures;
  pictures.reserve(pieces.size());
  for (const auto& [picture, distances] : pieces) pictures.push_back(piece_distance(distances));
  std::ranges::sort(pictures);
  return pictures;
}

}  // namespace

Eigen::VectorXf fit_prior(std::span<const Trial> trials, const Eigen::VectorXf& excess) {
  std::pair best{HUGE_VAL, 0.0F};
  for (const float share : {0.0F, 0.5F, 1.0F})
    best = std::min(best, {fit_temperature(trials, -share * excess).first, share});
  return -best.second * excess;
}

Calibration calibrate(std::span<const Trial> trials) {
  // Tuned on the boards of the reference data. The lower bounds leave room for another size and for JPEG, however alike
  // the training pictures were. Other games begin at the upper bounds, which only a game that needs it may pass.
  const double cell = far_cell(trials);
  const std::vector<float> pictures = picture_distances(trials);
  const double usual_picture = pictures[pictures.size() / 2];
  const double far_picture = pictures[pictures.size() * 9 / 10];
  return {.temperature = trials.empty() ? 1 : fit_temperature(trials, 0 * trials.front().response.logits).second,
          .radius = std::max(std::clamp(1.8 * cell, 0.62, 0.72), 1.2 * cell),
          .picture_radius = std::max(std::clamp(1.35 * far_picture, 0.3, 0.45), 1.1 * usual_picture)};
}

}  // namespace mapsight::trained
