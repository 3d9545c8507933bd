#include "classifier.hpp"

#include "appearance.hpp"
#include "features.hpp"

namespace mapsight::trained {
namespace {

int likeliest_label(const Eigen::VectorXf& logits) {
  int label = 0;
  logits.head(logits.size() - 1).maxCoeff(&label);
  return label;
}

}  // namespace

Eigen::VectorXf Calibration::probabilities(const Response& response) const {
  const auto familiarity =
      static_cast<float>(std::clamp(0.5 + (1 - response.distance / radius) / (2 * fade), 0.0, 1.0));
  Eigen::VectorXf logits = response.logits;
  logits[logits.size() - 1] += static_cast<float>(clutter_slope * (std::min(response.distance / radius, 2.0) - 0.7));
  return familiarity * softmax(logits / static_cast<float>(temperature)).head(logits.size() - 1);
}

Response Classifier::respond(const Eigen::Ref<const Eigen::VectorXf>& features) const {
  const Eigen::VectorXf hidden = network.hidden(features);
  Response response{network.output(hidden.cwiseMax(0))};
  const int label = likeliest_label(response.logits);
  if (prototypes.of_hidden_layer) {
    response.distance = prototypes.distance(hidden, label);
    return response;
  }
  const Eigen::VectorXf appearance = appearance_of(features, window.side);
  response.distance = prototypes.distance(appearance, label);
  response.boldness = std::clamp(appearance.norm(), 0.4F, 1.0F);
  return response;
}

Response Classifier::respond(const Spot& spot, double near_enough) const {
  constexpr double step = second_look;
  Response response = respond(features_of(spot, window));
  if (prototypes.of_hidden_layer) return response;
  const int label = likeliest_label(response.logits);
  for (const auto& [x, y] : {std::pair{-step, -step}, {step, step}, {-step, step}, {step, -step}}) {
    if (response.distance <= near_enough) break;
    const Eigen::VectorXf shifted = appearance_of(features_of(spot, window, {1, 0, x, 0, 1, y}), window.side);
    response.distance = std::min(response.distance, prototypes.distance(shifted, label));
  }
  return response;
}

Eigen::VectorXf Classifier::probabilities(const Spot& spot) const {
  return calibration.probabilities(respond(spot, calibration.surely_familiar()));
}

Eigen::VectorXf features_of(const cv::Mat3b& patch) {
  Eigen::VectorXf features(feature_count(patch.cols));
  extract_features(patch, {features.data(), static_cast<std::size_t>(features.size())});
  return features;
}

Eigen::VectorXf features_of(const Spot& spot, const Window& window, const cv::Matx23d& distortion) {
  cv::Mat3b patch;
  sample_patch(spot, window, patch, distortion);
  return features_of(patch);
}

}  // namespace mapsight::trained
