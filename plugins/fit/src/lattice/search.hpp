#pragma once

#include <optional>
#include <vector>

#include "lattice/camera.hpp"
#include "lattice/options.hpp"

namespace mapsight::fit {

/// The coarse search, over every camera that the options allow. Its results are right to a pixel or two.

/// No tile is narrower or lower, in working pixels: the seams' response looks nearly that far to each side.
inline constexpr double least_pitch = 16;

/// The vanishing point whose rays gather the seams best, with each likely spacing of columns. Rows are left unset.
std::vector<TiltedCamera> search_columns(const lines::Seams& seams, const LatticeOptions& options);

/// The rows' response summed across the picture, for each y.
std::vector<float> row_profile(const lines::Seams& seams);

/// The camera with each likely spacing of rows.
std::vector<TiltedCamera> search_rows(const lines::Seams& seams, const TiltedCamera& columns,
                                      const LatticeOptions& options);

/// The previous frame's camera, slid onto this frame's seams. Panning, however far, changes only the lattice's two
/// phases, so the response is folded by the known pitches and each phase is read off as a peak.
/// Empty when a fold has no single peak, as when the map or the zoom has changed.
std::optional<TiltedCamera> follow_camera(const lines::Seams& seams, TiltedCamera previous);

}  // namespace mapsight::fit
