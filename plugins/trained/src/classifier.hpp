#pragma once

#include "network.hpp"
#include "patch.hpp"

namespace mapsight::trained {

/// What a classifier makes of a patch, before calibration.
struct Response {
  Eigen::VectorXf logits;  ///< one for each label, and a last for "none of these"
  float distance = 0;      ///< to the nearest prototype of the likeliest label; about 1 for a varied training patch
};

/// Turns responses into probabilities. It is fitted on pictures that the network did not see.
struct Calibration {
  double temperature = 1;  ///< divides the logits
  double radius = 1;       ///< probabilities fall from this distance on, and are 0 at three times it

  /// For each label. What they lack of 1 is the chance that the patch shows something else.
  [[nodiscard]] Eigen::VectorXf probabilities(const Response& response) const;
};

/// Gives one window of a cell one of some labels.
struct Classifier {
  Window window;
  std::vector<std::string> labels;
  Network network;
  Eigen::MatrixXf prototypes;         ///< columns: typical values of the hidden layer, before its rectifier
  std::vector<int> prototype_labels;  ///< for each of those columns
  double spread = 1;                  ///< the unit of Response::distance
  Calibration calibration;

  [[nodiscard]] Response respond(const Eigen::Ref<const Eigen::VectorXf>& features) const;
  [[nodiscard]] Eigen::VectorXf probabilities(const Spot& spot) const;
};

Eigen::VectorXf features_of(const cv::Mat3b& patch);
Eigen::VectorXf features_of(const Spot& spot, const Window& window);

}  // namespace mapsight::trained
