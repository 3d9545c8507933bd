#pragma once

#include <functional>

#include "tracking/hypothesis.hpp"

/// The spawn table says how many of a kind stand on the map, though not where. So a hypothesis weighs each filling of
/// its cells by their chances, and by how near it comes to those numbers: a cardinalised PHD filter (Mahler, 2007).
namespace mapsight::board {

/// The probability that the cells hold as many of each kind as `standing` says, or that the table is wrong.
double count_evidence(const Map& map, const Hypothesis& one);

/// The chances of each cell, given those numbers.
Grid<PerThing> marginals(const Map& map, const Hypothesis& one);

/// Lets `change` move or add chances as if they were the marginals, and keeps the hypothesis's probability.
void redistribute(const Map& map, Hypothesis& one, const std::function<void()>& change);

}  // namespace mapsight::board
