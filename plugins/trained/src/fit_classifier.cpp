#include "fit_classifier.hpp"

#include <map>
#include <numeric>
#include <set>

#include "appearance.hpp"
#include "augment.hpp"
#include "calibrate.hpp"
#include "features.hpp"
#include "mislabelled.hpp"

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

constexpr int no_fold = -1;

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
    describe_appearances();
  }

  [[nodiscard]] int folds() const { return std::ranges::max(fold_of_) + 1; }
  [[nodiscard]] int fold_of(int example) const { return fold_of_[example]; }
  [[nodiscard]] int variants() const {
    return std::clamp(12 * effort() * static_cast<int>(examples_.size()), 6000, 36'000);
  }
  /// The classifiers of cross-validation get half the practice of a wide final one, which pays for its width.
  [[nodiscard]] int steps(int fold) const {
    return 400 + effort() * variants() / (hidden_units(fold) < hidden_units(no_fold) ? 32 : 16);
  }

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
      const bool cluttered = !options_.of_mark && i % clutter_every == 0;
      if (cluttered) add_clutter(patch, random_);
      varied_.features.col(i) = features_of(patch);
      varied_.classes.push_back(cluttered ? static_cast<int>(labels_.size()) : plain_.classes[source]);
      source_of_.push_back(source);
    }
  }

  /// Uncalibrated. With `no_fold`, it is fitted to every example.
  Classifier fit_without(int fold, Progress& progress) {
    std::vector<int> chosen;
    for (int i = 0; i < variants(); ++i) {
      if (teaches(source_of_[i], fold)) chosen.push_back(i);
    }
    NetworkOptions shape{hidden_units(fold), steps(fold), traits_of(labels_)};
    if (shape.hidden_units > hidden_units(0)) {  // a wide network would learn its examples by heart
      shape.dropout = 0.5F;
      shape.weight_decay = 0.15F;
    }
    Classifier classifier{options_.window, labels_, fit_network(varied_, chosen, shape, random_, progress)};
    constexpr float clutter_log_excess = 2.5F;  // strange things are far rarer in real pictures than among the variants
    classifier.network.output.bias[std::ssize(labels_)] -= clutter_log_excess;
    classifier.prototypes = prototypes_without(fold);
    return classifier;
  }

  [[nodiscard]] Trial trial(const Classifier& classifier, int example) const {
    return {classifier.respond(plain_.features.col(example)), plain_.classes[example], examples_[example].picture,
            examples_[example].label != empty_label};
  }

  /// From now on, leaves out the examples that cross-validation doubted and that their twins outvote.
  void drop_mislabelled(std::span<const Response> held_out) {
    constexpr std::size_t most_suspects = 200;
    std::vector<std::pair<float, int>> doubts;
    for (int i = 0; i < std::ssize(held_out); ++i) {
      const float belief = softmax(held_out[i].logits)[plain_.classes[i]];
      if (belief < 0.9F) doubts.emplace_back(belief, i);
    }
    std::ranges::sort(doubts);
    std::vector<int> suspects(std::min(doubts.size(), most_suspects));
    for (std::size_t i = 0; i < suspects.size(); ++i) suspects[i] = doubts[i].second;
    for (const int example : find_mislabelled(plain_, suspects, options_.window.side)) dropped_.insert(example);
  }

 private:
  [[nodiscard]] bool teaches(int example, int fold) const {
    return fold_of_[example] != fold && !dropped_.contains(example);
  }

  [[nodiscard]] bool is_coarse() const { return options_.window.side <= 20; }

  /// A coarse window is cheap to learn from, and needs more practice.
  [[nodiscard]] int effort() const { return is_coarse() ? 3 : 1; }

  /// The final classifier of whole cells is up to three times as wide, unless a coarse window was chosen for speed.
  [[nodiscard]] int hidden_units(int fold) const {
    constexpr int most_weights = 140'000;  // a quarter of what a model file holds
    const int pools = options_.window.side / pool_size;
    const int narrow = std::clamp(pools * pools, 16, 64);
    if (fold != no_fold || options_.of_mark || is_coarse()) return narrow;
    const int weights_per_unit = feature_count(options_.window.side) + static_cast<int>(labels_.size());
    return std::clamp(most_weights / weights_per_unit, narrow, 3 * narrow);
  }

  /// Each example as it is and in a coarse copy. Of a very common label, a random part is enough.
  void describe_appearances() {
    constexpr double enough = 1500;
    std::vector<int> counts(labels_.size());
    for (const int label : plain_.classes) ++counts[label];
    for (int i = 0; i < std::ssize(examples_); ++i) {
      if (random_.uniform(0.0, 1.0) * counts[plain_.classes[i]] < enough) shown_in_.insert(shown_in_.end(), 2, i);
    }
    const Window& window = options_.window;
    appearances_.features.resize(appearance_size(window.side), std::ssize(shown_in_));
    for (int i = 0; i < std::ssize(shown_in_); ++i) {
      const int example = shown_in_[i];
      const Eigen::VectorXf features =
          i % 2 == 0 ? Eigen::VectorXf(plain_.features.col(example))
                     : features_of(coarse_patch(examples_[example].spot, window, options_.mirror, random_));
      appearances_.features.col(i) = appearance_of(features, window.side);
      appearances_.classes.push_back(plain_.classes[example]);
    }
  }

  Prototypes prototypes_without(int fold) {
    std::vector<int> chosen;
    for (int i = 0; i < std::ssize(shown_in_); ++i) {
      if (teaches(shown_in_[i], fold)) chosen.push_back(i);
    }
    return fit_prototypes(appearances_, chosen, options_.of_mark ? 40 : 260, random_);
  }

  std::span<const Example> examples_;
  const FitOptions& options_;
  std::vector<std::string> labels_;
  cv::RNG random_;
  Samples plain_;
  Samples varied_;
  Samples appearances_;
  std::vector<int> fold_of_;    ///< by example
  std::vector<int> source_of_;  ///< the example of each variant
  std::vector<int> shown_in_;   ///< the example of each appearance
  std::set<int> dropped_;
};

}  // namespace

FittedClassifier fit_classifier(std::span<const Example> examples, const FitOptions& options, const std::string& task) {
  Fitter fitter(examples, options);
  {
    Progress progress("varying " + task, fitter.variants());
    fitter.vary(progress);
  }
  Progress progress("learning " + task, std::size_t{1} * fitter.steps(0) * fitter.folds() + fitter.steps(no_fold));
  std::vector<Response> responses(examples.size());
  std::vector<Trial> trials;
  for (int fold = 0; fold < fitter.folds(); ++fold) {
    const Classifier classifier = fitter.fit_without(fold, progress);
    for (int i = 0; i < std::ssize(examples); ++i) {
      if (fitter.fold_of(i) != fold) continue;
      const Trial trial = fitter.trial(classifier, i);
      responses[i] = trial.response;
      // A label that only this fold has could not be read, but the final classifier knows it.
      if (std::ranges::count(classifier.prototypes.labels, trial.label) > 0) trials.push_back(trial);
    }
  }
  if (!options.of_mark) fitter.drop_mislabelled(responses);
  FittedClassifier fitted{fitter.fit_without(no_fold, progress)};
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
