#pragma once

#include <mapsight/basefinder/distances.hpp>

/// Marks on a copy of a picture, exact to the pixel. What falls outside the picture is left out.
namespace mapsight::basefinder {

/// The maze at about half its brightness, and a square of 7 by 7 pixels on the start.
cv::Mat3b grey_maze(const cv::Mat3b& base, const Distances& distances, const cv::Vec3b& start_bgr);

cv::Mat3b paint_path(const cv::Mat3b& picture, const Path& path, const cv::Vec3b& bgr);

}  // namespace mapsight::basefinder
