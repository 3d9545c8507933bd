#include "classifier.hpp"

#include "features.hpp"

namespace mapsight::trained {

Eigen::VectorXf Calibration::probabilities(const Response& response) const {
  const auto familiarity = static_cast<float>(std::clamp((3 - response.distance / radius) / 2, 0.0, 1.0));
  return familiarity * softmax(response.logits / static_cast<float>(temperature)).head(response.logits.size() - 1);
}

Response Classifier::respond(const Eigen::Ref<const Eigen::VectorXf>& features) const {
  const Eigen::VectorXf hidden = network.hidden(features);
  Response response{network.output(hidden.cwiseMax(0))};
  int likeliest = 0;
  response.logits.head(std::ssize(labels)).maxCoeff(&likeliest);
  float nearest = HUGE_VALF;
  for (int i = 0; i < prototypes.cols(); ++i) {
    if (prototype_labels[i] == likeliest) nearest = std::min(nearest, (prototypes.col(i) - hidden).squaredNorm());
  }
  response.distance = std::sqrt(nearest) / static_cast<float>(spread);
  return response;
}

Eigen::VectorXf Classifier::probabilities(const Spot& spot) const {
  return calibration.probabilities(respond(features_of(spot, window)));
}

Eigen::VectorXf features_of(const cv::Mat3b& patch) {
  Eigen::VectorXf features(feature_count(patch.cols));
  extract_features(patch, {features.data(), static_cast<std::size_t>(features.size())});
  return features;
}

Eigen::VectorXf features_of(const Spot& spot, const Window& window) {
  cv::Mat3b patch;
  sample_patch(spot, window, patch);
  return features_of(patch);
}

}  // namespace mapsight::trained
