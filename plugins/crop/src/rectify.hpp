#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::crop {

/// The same cells, on a picture of the board as seen from straight above with one cell of margin. Each cell there is
/// a square of at most `most_pitch` pixels. Cells that are upright squares already are returned as they are.
///
/// What a detector reads by (`image`, and each cell's `centre` and `half_width`) moves to that picture, so `locate` and
/// `crop` give rectified crops. What a view reports (`lattice` and `corners`) stays in input pixels.
Cells rectify(Cells cells, int most_pitch);

}  // namespace mapsight::crop
