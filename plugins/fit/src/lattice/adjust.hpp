#pragma once

#include <span>

#include "lattice/seam_points.hpp"

namespace mapsight::fit {

/// What the vanishing point is taken to be where the points leave it loose, as on a board of one row.
/// A spread of 0 holds its number fixed.
struct CameraPrior {
  double k = 0;
  double k_spread = 0;
  double lean_spread = 0;  ///< about 0
};

/// Fits the camera's six numbers to the points by reweighted Gauss-Newton steps under the Geman-McClure loss, one step
/// for each of `scales`: the distance in px at which a point counts a quarter. Numbers that no point bears on are kept.
TiltedCamera adjust_camera(TiltedCamera camera, std::span<const SeamPoint> points, const CameraPrior& prior,
                           std::initializer_list<double> scales);

}  // namespace mapsight::fit
