#pragma once

#include <cstddef>
#include <cstdint>
#include <opencv2/core/mat.hpp>

/// The loops that touch every pixel. They work in whole numbers, so every instruction set gives the same result.
namespace mapsight::lines {

inline constexpr int band_height = 16;  ///< px; short enough that a seam a few degrees off the slant stays sharp
inline constexpr int block_width = 32;  ///< px; also the least length that a kernel takes

/// Sums `band_height` rows from `top` along rays: the ray at x has the slope `spread * (x - width / 2)`, taken at the
/// middle of each block. `grey` is continuous; a ray that leaves by one side reads the next row's other end.
void sum_along_rays(const cv::Mat& grey, int top, double spread, std::int16_t* sums);

/// Half the sum of each run of `block_width` pixels of a row: `sums` has a row for each run, and a column for each y.
/// `grey` has four rows or more.
void sum_blocks(const cv::Mat& grey, cv::Mat_<std::int16_t>& sums);

/// Finds thin dark lines in a profile of levels, which is read 14 beyond each end. With
///
///     depth   = min(highest level 2 to 4 before, highest level 2 to 4 after) - level
///     clutter = the mean step between the levels 6, 8, 11 and 14 away, on both sides
///
/// response = 255 max(depth - clutter, 0) / (depth + clutter + softness). So a faint seam in calm water counts as much
/// as a bold one, and the lines of a sprite, which come in crowds, count little. `clutter` is stored in quarters.
void respond_to_lines(const std::int16_t* level, int count, int softness, std::uint8_t* response,
                      std::uint8_t* clutter);

}  // namespace mapsight::lines
