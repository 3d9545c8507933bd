#pragma once

#include "find_peaks.hpp"

namespace mapsight::lines {

/// How far a peak rises above its higher base. A base is the lowest sample on one side before a higher one, the
/// signal's end, or the edge of a window of `wlen` samples centred on the peak.
int prominence(Signal signal, int peak, std::optional<int> wlen);

/// The width of a peak halfway down its prominence, interpolated between samples.
double width_at_half(Signal signal, int peak, int prominence);

}  // namespace mapsight::lines
