#pragma once

#include "arrays.hpp"

namespace mapsight::python {

/// Makes a header over an array's memory count as a reference to the array, as do all copies and parts of it.
/// So an output that shows the input picture stays valid, and a result with none does not hold on to the frame.
cv::Mat share_pixels(cv::Mat header, const Array& array);

}  // namespace mapsight::python
