#pragma once

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// Whether the picture's upper or lower part is from another frame, in which the camera stood elsewhere. Such a part
/// has seams as clear as the rest and at the same pitch, but off the camera's lines.
bool is_torn(const lines::Seams& seams, const TiltedCamera& camera);

}  // namespace mapsight::fit
