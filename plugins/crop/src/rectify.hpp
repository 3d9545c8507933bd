#pragma once

#include <mapsight/types/cells.hpp>

namespace mapsight::crop {

/// The last frame's rectified picture, and what it was made from.
struct FlatMemory {
  static constexpr std::string_view type_name = "flat_memory";

  cv::Mat source;  ///< a copy of the part of the input that the board needs
  cv::Matx33d to_source;
  cv::Mat flat;
};

void to_json(Json& json, const FlatMemory& memory);

/// The same cells, on a picture of the board as seen from straight above with one cell of margin. Each cell there is
/// a square of at most `most_pitch` pixels. Cells that are upright squares already are returned as they are.
///
/// What a detector reads by (`image`, and each cell's `centre` and `half_width`) moves to that picture, so `locate` and
/// `crop` give rectified crops. What a view reports (`lattice` and `corners`) stays in input pixels.
/// With a `memory`, only the part that has changed since the last call is warped again.
Cells rectify(Cells cells, int most_pitch, FlatMemory* memory = nullptr);

}  // namespace mapsight::crop
