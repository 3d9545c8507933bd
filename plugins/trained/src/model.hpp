#pragma once

#include "classifier.hpp"

namespace mapsight::trained {

/// A small part of a cell that decides one character of some codes, as a badge decides the size in 1M, 2M and 2C.
struct Mark {
  int position = 0;                ///< of that character: 0 or 1
  std::vector<std::string> codes;  ///< those that have the mark
  Classifier classifier;           ///< its labels are single characters
};

struct Model {
  Classifier whole;  ///< its labels are the codes
  std::vector<Mark> marks;
};

/// A trained pipeline gives a cell its likeliest code from this probability on.
inline constexpr double least_guess = 0.25;

struct Guess {
  std::string code;
  double probability = 0;
};

/// The codes that a cell may have, the likeliest first. Their probabilities add up to 1 at most.
using Guesses = std::vector<Guess>;

Guesses guesses_of(const Classifier& classifier, const Eigen::VectorXf& probabilities);

/// Shares out the probability of a mark's codes anew, by what was read of the mark itself. This can give a code that
/// was never seen whole, such as 2C from 1C and 2M.
Guesses with_mark(const Guesses& guesses, const Mark& mark, const Guesses& characters);

Guesses read_cell(const Model& model, const Spot& spot);

}  // namespace mapsight::trained
