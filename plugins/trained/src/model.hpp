#pragma once

#include "classifier.hpp"

namespace mapsight::trained {

/// A small part of a cell that decides one character of some codes, as a badge decides the size in 1M, 2M and 2C.
struct Mark {
  int position = 0;                ///< of that character: 0 or 1
  std::vector<std::string> codes;  ///< those that have the mark
  Classifier classifier;           ///< its labels are single characters
};

/// A code is a cell's from this probability on.
inline constexpr double even_odds = 0.5;

/// The label of a cell with no piece.
inline constexpr std::string_view empty_label = "--";

struct Model {
  Classifier whole;  ///< its labels are the codes
  std::vector<Mark> marks;
  double least_probability = even_odds;  ///< a cell with no code that likely is "??"
};

/// In px: on a cell this wide, every window of a model has twice the pixels each way that it is scaled to.
double least_half_width(const Model& model);

/// All that a cell may be read as, with "??" and the codes that were never seen whole.
std::vector<std::string> possible_codes(const Model& model);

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
/// The same, from the response of `model.whole`.
Guesses read_cell(const Model& model, const Spot& spot, const Response& response);

}  // namespace mapsight::trained
