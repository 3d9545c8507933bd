#pragma once

#include "examples.hpp"
#include "model.hpp"

namespace mapsight::trained {

struct FitOptions {
  Window window;
  bool mirror = false;   ///< a cell keeps its label when left and right are swapped
  bool of_mark = false;  ///< the whole cell has been recognised already, so a small classifier with no clutter will do
  int folds = 5;
  unsigned seed = 1;
};

struct FittedClassifier {
  Classifier classifier;
  std::vector<Guesses> held_out;  ///< for each example, by a classifier that was fitted without its picture
};

/// Deals the pictures into folds, fits a classifier without each fold to calibrate on it, and then fits one to all the
/// examples. The cells of a lone picture are dealt into folds themselves. There must be two labels or more.
FittedClassifier fit_classifier(std::span<const Example> examples, const FitOptions& options, const std::string& task);

}  // namespace mapsight::trained
