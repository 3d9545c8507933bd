#pragma once

#include <mapsight/basefinder/walls.hpp>
#include <opencv2/core/mat.hpp>

namespace mapsight::basefinder {

/// Adds the colours of a picture's closed pixels to a report: the commonest as the walls, and the next few as left out.
/// Colours that look alike count as one. Returns 255 on every closed pixel that does not look like the walls.
cv::Mat1b report_closed_colours(const cv::Mat3b& picture, const cv::Mat1b& open, WallReport& report);

}  // namespace mapsight::basefinder
