#pragma once

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// About the greatest `surplus` that a camera's column lines can have, wherever its rows and borders may lie: that of
/// the best block of neighbouring lines and neighbouring strips. The camera's rows are not used.
double best_column_surplus(const lines::Seams& seams, const TiltedCamera& camera);

}  // namespace mapsight::fit
