#pragma once

#include <mapsight/types/lattice.hpp>
#include <vector>

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// A short piece of a seam, measured to a fraction of a pixel. Places are from the picture's middle.
struct SeamPoint {
  Axis axis = column_lines;
  int line = 0;
  double along = 0;
  double across = 0;
  double weight = 0;  ///< 0 to 1
};

/// Adds a point wherever a line of the camera crosses a strip within 3 px of a seam.
void measure_seam_points(const lines::Seams& seams, const TiltedCamera& camera, Axis axis,
                         std::vector<SeamPoint>& points);

/// Takes all weight from the points beyond the borders. Those on a border are of its rim, and so move `rim_offset` px
/// in.
void keep_to_board(std::vector<SeamPoint>& points, const TiltedCamera& camera, const Sides<Border>& borders,
                   double rim_offset);

}  // namespace mapsight::fit
