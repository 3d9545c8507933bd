#pragma once

#include <vector>

#include "lattice/camera.hpp"
#include "lattice/options.hpp"

/// The coarse search, over every camera that the options allow. Its results are right to a pixel or two.
namespace mapsight::fit {

/// No tile is narrower or lower, in working pixels: the seams' response looks nearly that far to each side.
inline constexpr double least_pitch = 16;

/// The vanishing point whose rays gather the seams best, with each likely spacing of columns. Rows are left unset.
std::vector<Camera> search_columns(const lines::Seams& seams, const LatticeOptions& options);

/// The rows' response summed across the picture, for each y.
std::vector<float> row_profile(const lines::Seams& seams);

/// The camera with each likely spacing of rows.
std::vector<Camera> search_rows(const lines::Seams& seams, const Camera& columns, const LatticeOptions& options);

}  // namespace mapsight::fit
