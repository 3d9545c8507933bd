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

/// Joins inner and border lines of one direction in order of their mids. Each run of lines whose mids are within
/// `gap` of the next becomes their average by votes, and is a border if most of those votes were a border's.
std::vector<Line> group_lines(std::vector<Line> inner, const std::vector<Line>& border, double gap);

}  // namespace mapsight::lines
