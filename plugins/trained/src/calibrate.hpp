#pragma once

#include "classifier.hpp"

namespace mapsight::trained {

/// The response to a cell of a classifier that had not seen the cell's picture.
struct Trial {
  Response response;
  int label = 0;
  int picture = 0;
  bool is_piece = true;
};

/// Rare labels were given more than their share of training. `excess` holds the logarithm of that factor, for each
/// logit. Returns what to add to the logits: as much of its opposite as makes the true labels likeliest.
Eigen::VectorXf fit_prior(std::span<const Trial> trials, const Eigen::VectorXf& excess);

/// Chooses the temperature that makes the true labels likeliest (temperature scaling), and the radii that hold
/// the cells that were read rightly, and their pictures, with room to spare.
Calibration calibrate(std::span<const Trial> trials);

}  // namespace mapsight::trained
