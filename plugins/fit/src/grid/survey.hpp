#pragma once

#include <mapsight/lines/grids.hpp>
#include <opencv2/core/mat.hpp>
#include <span>

namespace mapsight::fit {

/// A point that belongs on a lattice line. All are in the coordinates of the lattice that was surveyed.
struct LinePoint {
  int axis = 0;
  int line = 0;
  double along = 0;
  double offset = 0;  ///< from the line to where the point was seen
  double weight = 0;
};

struct Survey {
  lines::Grid grid;
  std::vector<LinePoint> points;
};

/// What a survey reads: the links, their halves and the pieces on their ends, or only the links of the even lines.
enum class Scope : bool { all, even_lines };

/// Weighs the evidence for every link of `area`. Lines far fainter than those of `extent`, which is taken to be a
/// part of the board, count for little: they are wood grain, or print that shows through the page.
/// The thresholds here and in the rest of this folder were tuned on the pictures that docs/reference/boards.md
/// describes. `homography` leads to the pixels of the pyramid's first picture.
Survey survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
              const lines::Extent& area, Scope scope = Scope::all);

}  // namespace mapsight::fit
