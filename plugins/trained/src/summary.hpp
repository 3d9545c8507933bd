#pragma once

#include "train.hpp"

namespace mapsight::trained {

/// What cross-validation found, for a person: the scores, the confusion table, and the labels that may be wrong.
std::string summary_text(const Dataset& dataset, const Training& training);

}  // namespace mapsight::trained
