#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::crop {

/// The same box of every cell, each scaled to `size` and set at its column and row, `gap` apart on black.
/// Throws Error when the sheet would be larger than a picture may be.
cv::Mat contact_sheet(const Cells& cells, const Box& box, cv::Size size, int gap);

}  // namespace mapsight::crop
