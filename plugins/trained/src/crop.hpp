#pragma once

#include "examples.hpp"

namespace mapsight::trained {

/// Moves the examples of one picture onto a copy of just the part that training looks at, so that the picture can be
/// freed. A part of over `bytes` is scaled down to fit, but stays half again as fine as the window.
void crop_examples(std::span<Example> examples, const Window& window, std::size_t bytes);

}  // namespace mapsight::trained
