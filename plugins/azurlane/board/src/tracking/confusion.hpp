#pragma once

#include "tracking/hypothesis.hpp"

namespace mapsight::board {

/// For each thing that may truly be on a cell, the probability that the reader says `read`. It is `unknown` for
/// something that the reader cannot name. `misread` is the share of readings that are worse than on the labelled
/// frames.
PerThing confusion(Thing read, double misread);

}  // namespace mapsight::board
