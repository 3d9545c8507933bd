#include "fit_classifier.hpp"

#include <map>
#include <numeric>

#include "augment.hpp"
#include "calibrate.hpp"
#include "features.hpp"

namespace mapsight::trained {
namespace {

/// A label's traits are the label itself and each of its characters: wK shares one with wP, and one with bK.
Eigen::MatrixXf traits_of(const std::vector<std::string>& labels) {
  std::map<std::pair<std::size_t, char>, std::vector<int>> holders;
  for (int i = 0; i < std::ssize(labels); ++i) {
    for (std::size_t at = 0; at < labels[i].size(); ++at) holders[{at, labels[i][at]}].push_back(i);
  }
  std::erase_if(holders, [](const auto& trait) { return trait.second.size() < 2; });
  Eigen::Index column = std::ssize(labels) + 1;
  Eigen::MatrixXf traits = Eigen::MatrixXf::Identity(column, column + std::ssize(holders));
  for (const auto& [character, rows] : holders) {
    for (const int row : rows) traits(row, column) = 1;
    ++column;
  }
  return traits;
}

/// The centres of up to `most` clusters of the columns, by k-means from farthest-first seeds.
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
  cv::kmeans(rows, clusters, owners, {cv::TermCriteria::COUNT, 10, 0}, 1, cv::KMEANS_USE_INITIAL_LABELS, centres);
  return Eigen::Map<const Eigen::MatrixXf>(centres[0], points.rows(), clusters);
}

/// The examples as features, plain and varied. They are computed once, and every fold takes its part of them.
class Fitter {
 public:
  Fitter(std::span<const Example> examples, const FitOptions& options)
      : examples_(examples), options_(options), labels_(labels_of(examples)), random_(options.seed + 1ULL) {
    plain_.features.resize(feature_count(options.window.side), std::ssize(examples));
    const bool lone_picture = examples.front().picture == examples.back().picture;
    for (int i = 0, group = 0; i < std::ssize(examples); ++i) {
      if (i > 0 && (lone_picture || examples[i].picture != examples[i - 1].picture)) ++group;
      fold_of_.push_back(group % options.folds);
      plain_.features.col(i) = features_of(examples[i].spot, options.window);
      plain_.classes.push_back(static_cast<int>(std::ranges::find(labels_, examples[i].label) - labels_.begin()));
    }
  }

  [[nodiscard]] int folds() const { return std::ranges::max(fold_of_) + 1; }
  [[nodiscard]] int fold_of(int example) const { return fold_of_[example]; }
  [[nodiscard]] int variants() const {
    return std::clamp(12 * effort() * static_cast<int>(examples_.size()), 6000, 36'000);
  }
  [[nodiscard]] int steps() const { return 400 + effort() * variants() / 16; }

  /// A label gets variants by the root of its count, which lifts the rare ones and still leaves the common ones common.
  /// For each logit, this is the logarithm of its lift against the commonest label's.
  [[nodiscard]] Eigen::VectorXf log_lifts() const {
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(std::ssize(labels_) + 1);
    for (const int label : plain_.classes) ++counts[label];
    counts[std::ssize(labels_)] = counts.maxCoeff();
    return (counts.maxCoeff() / counts).log() / 2;
  }

  void vary(Progress& progress) {
    constexpr int clutter_every = 8;
    const Eigen::VectorXf lifts = log_lifts().array().exp();
    std::vector<double> bounds;
    for (const int label : plain_.classes) bounds.push_back(lifts[label]);
    std::partial_sum(bounds.begin(), bounds.end(), bounds.begin());

    varied_.features.resize(plain_.features.rows(), variants());
    for (int i = 0; i < variants(); ++i, progress.advance()) {
      const auto source =
          static_cast<int>(std::ranges::lower_bound(bounds, bounds.back() * (i + 0.5) / variants()) - bounds.begin());
      const Example& example = examples_[source];
      const std::span picture(std::ranges::lower_bound(examples_, example.picture, {}, &Example::picture),
                              std::ranges::upper_bound(examples_, example.picture, {}, &Example::picture));
      const Example& neighbour = picture[random_.uniform(0, static_cast<int>(picture.size()))];
      cv::Mat3b patch = varied_patch(example.spot, neighbour.spot, options_.window, options_.mirror, random_);
      const bool cluttered = options_.clutter && i % clutter_every == 0;
      if (cluttered) add_clutter(patch, random_);
      varied_.features.col(i) = features_of(patch);
      varied_.classes.push_back(cluttered ? static_cast<int>(labels_.size()) : plain_.classes[source]);
      source_of_.push_back(source);
    }
  }

  /// Uncalibrated. With a `fold` that does not exist, it is fitted to every example.
  Classifier fit_without(int fold, Progress& progress) {
    std::vector<int> chosen;
    for (int i = 0; i < variants(); ++i) {
      if (fold_of_[source_of_[i]] != fold) chosen.push_back(i);
    }
    const int pools = options_.window.side / pool_size;
    const NetworkOptions shape{std::clamp(pools * pools, 16, 64), steps(), traits_of(labels_)};
    Classifier classifier{options_.window, labels_, fit_network(varied_, chosen, shape, random_, progress)};
    constexpr float clutter_log_excess = 2.5F;  // strange things are far rarer in real pictures than among the variants
    classifier.network.output.bias[std::ssize(labels_)] -= clutter_log_excess;
    add_prototypes(classifier, fold);
    classifier.spread = median_distance(classifier, chosen);
    return classifier;
  }

  [[nodiscard]] Trial trial(const Classifier& classifier, int example) const {
    return {classifier.respond(plain_.features.col(example)), plain_.classes[example]};
  }

 private:
  /// A coarse window is cheap to learn from, and needs more practice.
  [[nodiscard]] int effort() const { return options_.window.side <= 20 ? 3 : 1; }

  void add_prototypes(Classifier& classifier, int fold) const {
    const Layer& hidden = classifier.network.hidden;
    const Eigen::Index most = std::clamp<Eigen::Index>(1000 / std::ssize(labels_), 1, 12);
    Eigen::MatrixXf& prototypes = classifier.prototypes;
    for (int label = 0; label < std::ssize(labels_); ++label) {
      Eigen::MatrixXf points(hidden.bias.size(), std::ranges::count(plain_.classes, label));
      Eigen::Index count = 0;
      for (int i = 0; i < std::ssize(examples_); ++i) {
        if (plain_.classes[i] == label && fold_of_[i] != fold) points.col(count++) = hidden(plain_.features.col(i));
      }
      const Eigen::MatrixXf centres = cluster_centres(points.leftCols(count), most);
      prototypes.conservativeResize(points.rows(), prototypes.cols() + centres.cols());
      prototypes.rightCols(centres.cols()) = centres;
      classifier.prototype_labels.resize(prototypes.cols(), label);
    }
    quantise(prototypes);
  }

  [[nodiscard]] double median_distance(const Classifier& classifier, std::span<const int> chosen) const {
    std::vector<float> distances;
    for (std::size_t i = 0; i < chosen.size(); i += chosen.size() / 1000 + 1) {
      if (varied_.classes[chosen[i]] < std::ssize(labels_))
        distances.push_back(classifier.respond(varied_.features.col(chosen[i])).distance);
    }
    if (distances.empty()) return 1;
    const auto middle = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, middle);
    return std::clamp(*middle, 0.01F, 1e5F);
  }

  std::span<const Example> examples_;
  const FitOptions& options_;
  std::vector<std::string> labels_;
  cv::RNG random_;
  Samples plain_;
  Samples varied_;
  std::vector<int> fold_of_;    ///< by example
  std::vector<int> source_of_;  ///< the example of each variant
};

}  // namespace

FittedClassifier fit_classifier(std::span<const Example> examples, const FitOptions& options, const std::string& task) {
  Fitter fitter(examples, options);
  {
    Progress progress("varying " + task, fitter.variants());
    fitter.vary(progress);
  }
  Progress progress("learning " + task, std::size_t{1} * fitter.steps() * (fitter.folds() + 1));
  std::vector<Response> responses(examples.size());
  std::vector<Trial> trials;
  for (int fold = 0; fold < fitter.folds(); ++fold) {
    const Classifier classifier = fitter.fit_without(fold, progress);
    for (int i = 0; i < std::ssize(examples); ++i) {
      if (fitter.fold_of(i) != fold) continue;
      const Trial trial = fitter.trial(classifier, i);
      responses[i] = trial.response;
      // A label that only this fold has could not be read, but the final classifier knows it.
      if (std::ranges::count(classifier.prototype_labels, trial.label) > 0) trials.push_back(trial);
    }
  }
  FittedClassifier fitted{fitter.fit_without(-1, progress)};
  const Eigen::VectorXf prior = fit_prior(trials, fitter.log_lifts());
  fitted.classifier.network.output.bias += prior;
  for (Trial& trial : trials) trial.response.logits += prior;
  for (Response& response : responses) response.logits += prior;
  const Calibration& calibration = fitted.classifier.calibration = calibrate(trials);
  for (const Response& response : responses)
    fitted.held_out.push_back(guesses_of(fitted.classifier, calibration.probabilities(response)));
  return fitted;
}

}  // namespace mapsight::trained
