#pragma once

#include "examples.hpp"

namespace mapsight::trained {

/// Looks within `area` for the small box that best tells the examples' labels apart: where each example is most like
/// another of its own label, and least like any of another. A network cannot learn this from a handful of examples,
/// in which the sea or the rest of a sprite tells them apart as well. Empty unless it clearly beats the whole area.
std::optional<Box> find_mark(std::span<const Example> examples, const Box& area);

}  // namespace mapsight::trained
