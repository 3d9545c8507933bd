#pragma once

#include "network.hpp"

namespace mapsight::trained {

/// Those of the `suspects` whose label is outvoted by samples that look just the same (Wilson's editing). A rare label
/// gets more than its share of training, so one such slip would be learnt against many right labels.
///
/// A label that is often outvoted differs from another by a detail, and keeps all its samples.
std::vector<int> find_mislabelled(const Samples& samples, std::span<const int> suspects, int side);

}  // namespace mapsight::trained
