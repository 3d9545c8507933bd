#pragma once

#include "network.hpp"

namespace mapsight::trained {

/// Typical looks of each label. A cell that is far from all those of its label shows something else.
struct Prototypes {
  Eigen::MatrixXf points;   ///< a column for each
  std::vector<int> labels;  ///< for each column
  /// The points are values of the network's hidden layer, as in a model of format 1. Otherwise they are appearances.
  bool of_hidden_layer = false;

  /// To the nearest of a label's. Infinite if it has none.
  [[nodiscard]] float distance(const Eigen::VectorXf& point, int label) const;
};

/// Clusters the `chosen` samples of each class. The classes share about `count` prototypes, the common ones more.
Prototypes fit_prototypes(const Samples& appearances, std::span<const int> chosen, int count, cv::RNG& random);

}  // namespace mapsight::trained
