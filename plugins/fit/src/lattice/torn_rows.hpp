#pragma once

#include <mapsight/types/lattice.hpp>

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// Whether a part of the picture is from a frame whose camera stood further up or down the board. That leaves the
/// columns where they were, so the tear shows only as row lines that no one lattice explains.
bool rows_are_torn(const lines::Seams& seams, const TiltedCamera& camera, const Sides<Border>& borders);

}  // namespace mapsight::fit
