#pragma once

#include <optional>

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// The previous frame's camera, slid onto this frame's seams. Panning, however far, changes only the lattice's two
/// phases, so the response is folded by the known pitches and each phase is read off as a peak.
/// Empty when a fold has no single peak, as when the map or the zoom has changed.
std::optional<Camera> follow_camera(const lines::Seams& seams, Camera previous);

}  // namespace mapsight::fit
