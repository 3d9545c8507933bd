#pragma once

#include "grid/survey.hpp"

namespace mapsight::fit {

/// Moves all eight unknowns of a homography so that the points within `extent` fall on their lines.
///
/// The points are in the lattice's present coordinates (x, y), so what is sought is a correction near the identity.
/// A point of the line x = n gives (a x + b y + c) / (g x + h y + 1) = n, which is linear once multiplied out, and
/// likewise for y. These are solved by least squares, reweighted against outliers, and damped so that an unknown on
/// which few points bear stays as it is. A ninth unknown is how far outside the cells the outermost lines lie, since a
/// frame is often thicker than the other lines.
cv::Matx33d refine_homography(const cv::Matx33d& homography, std::span<const LinePoint> points,
                              const lines::Extent& extent);

}  // namespace mapsight::fit
