#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/lines.hpp>
#include <mapsight/types/regions.hpp>

#include "perspective/find_peaks.hpp"

namespace mapsight::lines {

/// The peaks of every row and every column of a grey picture, cut from an input of the size `input`.
/// Those in or beside a `covered` region are left out: its sides are straight, and would be taken for lines.
Peaks scan(const Image& grey, cv::Size input, const Regions& covered, const PeakConditions& conditions);

}  // namespace mapsight::lines
