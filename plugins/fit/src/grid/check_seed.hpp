#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>
#include <span>

/// Seeds are homographies, from lattice coordinates to the pixels of the pyramid's first picture.
namespace mapsight::fit {

/// The cells round its origin on which a seed is checked.
inline constexpr lines::Extent seed_area{{{-2, 2}, {-2, 2}}};

/// The seed at a grid's middle crossing.
cv::Matx33d from_middle(const lines::Grid& grid);

/// Whether a seed's origin is in a grid, or just outside it.
bool lies_in(const lines::Grid& grid, const cv::Matx33d& seed);

/// Whether a seed is a part of this very lattice: in it or past the limit of its growth, with the same crossings.
bool repeats(const lines::Grid& grid, const cv::Matx33d& seed);

/// Checks a seed against the picture, and refines it. It is tried half a cell along too, and at twice the pitch, since
/// pieces can outweigh the lines between them. Empty unless lines or pieces bear one of these out.
std::optional<cv::Matx33d> confirm_seed(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& seed);

/// A seed at a fraction of a grid's pitch, if there are lines between its lines: they may be only the bold ones, as
/// round the blocks of a Sudoku.
std::optional<cv::Matx33d> finer_seed(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid);

/// Rows of discs pass for a chequerboard that is turned by 45 degrees. This is the seed that undoes that.
cv::Matx33d diagonal_seed(const lines::Grid& grid);

}  // namespace mapsight::fit
