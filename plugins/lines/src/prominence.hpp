#pragma once

#include <array>
#include <optional>

#include "padded_signal.hpp"

namespace mapsight::lines {

/// How far a peak rises above its higher base. A base is the lowest sample on one side before a higher one, the
/// signal's end, or the edge of a window of `wlen` samples centred on the peak.
int prominence(const PaddedSignal& signal, int peak, std::optional<int> wlen);

/// Whether a peak's width halfway down its prominence, interpolated between samples, is within `width`.
bool has_width(const PaddedSignal& signal, int peak, int prominence, std::array<double, 2> width);

}  // namespace mapsight::lines
