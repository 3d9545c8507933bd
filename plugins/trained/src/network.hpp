#pragma once

#include <Eigen/Core>
#include <mapsight/progress.hpp>
#include <opencv2/core.hpp>
#include <span>

namespace mapsight::trained {

struct Layer {
  Eigen::MatrixXf weights;  ///< a row for each output
  Eigen::VectorXf bias;

  [[nodiscard]] Eigen::VectorXf operator()(const Eigen::Ref<const Eigen::VectorXf>& input) const;
};

/// A perceptron with one hidden layer: logits = output(max(hidden(features), 0)).
struct Network {
  Layer hidden;
  Layer output;
};

Eigen::VectorXf softmax(const Eigen::VectorXf& logits);

/// Rounds a matrix to whole multiples, from -127 to 127, of the step that this returns. A model file keeps it so.
float quantise(Eigen::MatrixXf& matrix);

/// What a network is fitted to.
struct Samples {
  Eigen::MatrixXf features;  ///< a column for each sample
  std::vector<int> classes;
};

struct NetworkOptions {
  int hidden_units = 0;
  int steps = 0;
  /// A row for each class and a column for each trait, with 1 where the class has the trait. A class's logit is the
  /// sum of its traits', so that classes which share one learn it together.
  Eigen::MatrixXf traits;
  float dropout = 0.3F;  ///< the share of the features that each sample goes without
  float weight_decay = 0.05F;
};

/// Minimises the cross-entropy on the `chosen` samples, by AdamW with dropout on the features. Advances `progress`
/// once for each step.
Network fit_network(const Samples& samples, std::span<const int> chosen, const NetworkOptions& options, cv::RNG& random,
                    Progress& progress);

}  // namespace mapsight::trained
