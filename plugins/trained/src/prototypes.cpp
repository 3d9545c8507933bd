#include "prototypes.hpp"

#include <map>

namespace mapsight::trained {
namespace {

/// The centres of up to `most` clusters of the columns, by k-means from farthest-first seeds, which keep rare looks.
Eigen::MatrixXf cluster_centres(const Eigen::MatrixXf& points, Eigen::Index most) {
  const auto count = static_cast<int>(points.cols());
  const auto clusters = static_cast<int>(std::min(most, points.cols()));
  if (clusters == count) return points;
  std::vector<int> owners(count);
  Eigen::ArrayXf distances = Eigen::ArrayXf::Constant(count, HUGE_VALF);
  for (int cluster = 0, seed = 0; cluster < clusters; ++cluster, distances.maxCoeff(&seed)) {
    for (int i = 0; i < count; ++i) {
      const float distance = (points.col(i) - points.col(seed)).squaredNorm();
      if (distance < distances[i]) owners[i] = cluster;
      distances[i] = std::min(distances[i], distance);
    }
  }
  cv::Mat1f rows(count, static_cast<int>(points.rows()));
  std::ranges::copy(points.reshaped(), rows[0]);
  cv::Mat1f centres;
  cv::kmeans(rows, clusters, owners, {cv::TermCriteria::COUNT, 4, 0}, 1, cv::KMEANS_USE_INITIAL_LABELS, centres);
  return Eigen::Map<const Eigen::MatrixXf>(centres[0], points.rows(), clusters);
}

}  // namespace

float Prototypes::distance(const Eigen::VectorXf& point, int label) const {
  float nearest = HUGE_VALF;
  for (int i = 0; i < points.cols(); ++i) {
    if (labels[i] == label) nearest = std::min(nearest, (points.col(i) - point).squaredNorm());
  }
  return std::sqrt(nearest);
}

Prototypes fit_prototypes(const Samples& appearances, std::span<const int> chosen, int count, cv::RNG& random) {
  constexpr std::size_t most_clustered = 1500;
  constexpr int most_for_a_label = 48;
  std::map<int, std::vector<int>> members;
  for (const int sample : chosen) members[appearances.classes[sample]].push_back(sample);
  double shares = 0;
  for (const auto& [label, samples] : members) shares += std::sqrt(samples.size());
  const double spare = std::max(0.0, count - static_cast<double>(members.size()));

  Prototypes prototypes;
  for (auto& [label, samples] : members) {
    const int most = std::min(1 + cvFloor(spare * std::sqrt(samples.size()) / shares), most_for_a_label);
    cv::randShuffle(samples, 1, &random);
    samples.resize(std::min(samples.size(), most_clustered));
    const Eigen::MatrixXf centres = cluster_centres(appearances.features(Eigen::all, samples), most);
    prototypes.points.conservativeResize(centres.rows(), prototypes.points.cols() + centres.cols());
    prototypes.points.rightCols(centres.cols()) = centres;
    prototypes.labels.resize(prototypes.points.cols(), label);
  }
  quantise(prototypes.points);
  return prototypes;
}

}  // namespace mapsight::trained
