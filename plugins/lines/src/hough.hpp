#pragma once

#include <mapsight/types/lines.hpp>
#include <span>

namespace mapsight::lines {

/// Far more than a board has. It bounds the work of the fits that follow, which compare every pair.
inline constexpr std::size_t most_lines = 48;

/// The lines that lean at most `tilt` degrees and have at least `threshold` of the points (across, along) within a
/// pixel, in order of their mids. Each is fitted to its points, and a point counts for one line only.
///
/// cv::HoughLines would want the points drawn as a picture, and does not say which points made a line.
std::vector<Line> hough_lines(std::span<const cv::Point2f> points, int threshold, double tilt);

}  // namespace mapsight::lines
