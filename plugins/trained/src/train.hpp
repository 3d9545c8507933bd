#pragma once

#include "fit_classifier.hpp"

namespace mapsight::trained {

struct Training {
  Model model;
  std::vector<Guesses> held_out;  ///< for each example, by classifiers that were fitted without its picture
};

/// Fits a classifier to whole cells. Where that confuses codes that differ in one character, it looks for a mark that
/// decides the character, and keeps the mark if cross-validation is the better for it. There must be two labels or
/// more.
Training train(std::span<const Example> examples, const FitOptions& options);

}  // namespace mapsight::trained
