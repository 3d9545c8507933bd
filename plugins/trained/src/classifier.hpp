#pragma once

#include "patch.hpp"
#include "prototypes.hpp"

namespace mapsight::trained {

/// What a classifier makes of a patch, before calibration.
struct Response {
  Eigen::VectorXf logits;  ///< one for each label, and a last for "none of these"
  float distance = 0;      ///< to the nearest prototype of the likeliest label
  float boldness = 1;      ///< less for a faint piece, which is near to any blank cell

  [[nodiscard]] float relative_distance() const { return distance / boldness; }
};

/// Turns responses into probabilities. It is fitted on pictures that the network did not see.
struct Calibration {
  double temperature = 1;     ///< divides the logits
  double radius = 1;          ///< at this distance, probabilities are halved
  double picture_radius = 1;  ///< the most that a familiar picture has for its `piece_distance`
  double fade = 0.1;          ///< probabilities are whole at this share of the radius less, and 0 at as much more
  double clutter_slope = 14;  ///< "none of these" gains this for each radius of distance, and is even at 0.7 of one

  [[nodiscard]] double surely_familiar() const { return radius * (1 - fade); }

  /// For each label. What they lack of 1 is the chance that the patch shows something else.
  [[nodiscard]] Eigen::VectorXf probabilities(const Response& response) const;
};

/// How far off a cell's centre a classifier may look again, in halves of its window.
inline constexpr double second_look = 0.12;

/// Gives one window of a cell one of some labels.
struct Classifier {
  Window window;
  std::vector<std::string> labels;
  Network network;
  Prototypes prototypes;
  Calibration calibration;

  [[nodiscard]] Response respond(const Eigen::Ref<const Eigen::VectorXf>& features) const;
  /// While the distance is over `near_enough`, it is measured again a little off the cell's centre, where the grid or
  /// the piece may lie.
  [[nodiscard]] Response respond(const Spot& spot, double near_enough) const;
  [[nodiscard]] Eigen::VectorXf probabilities(const Spot& spot) const;
};

Eigen::VectorXf features_of(const cv::Mat3b& patch);
Eigen::VectorXf features_of(const Spot& spot, const Window& window, const cv::Matx23d& distortion = cv::Matx23d::eye());

}  // namespace mapsight::trained
