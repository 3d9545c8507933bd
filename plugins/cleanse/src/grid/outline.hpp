#pragma once

#include <cstdint>

#include "grid/choose_board.hpp"

namespace mapsight::cleanse {

enum class EdgeKind : std::uint8_t {
  border,
  out_of_picture,  ///< the board runs out of the picture
  cut_off,         ///< its lines run on under a cover, or off a diagram, and the picture goes on without them
};

/// One edge of a board, on its grid.
struct BoardEdge {
  double confidence = 0;  ///< 0 to 1
  EdgeKind kind = EdgeKind::border;
};

/// A grid taken as a board.
struct Outline {
  cv::Matx33d homography;                         ///< from the board's cells, counted from 0, to input pixels
  cv::Size size;                                  ///< in cells
  std::array<std::array<BoardEdge, 2>, 2> edges;  ///< by axis, the first and the last
  double support = 0;                             ///< 0 to 1, of the inner lines of the weaker axis

  [[nodiscard]] Corners corners() const;
  /// The least of the edges'.
  [[nodiscard]] double confidence() const;
  /// On any side.
  [[nodiscard]] bool is_cut_off() const;
};

/// Settles a grid's extent, weighs the doubt at each edge, and turns it so that its rows run most nearly rightwards
/// and its columns downwards. Empty if it cannot have the size that the options give.
std::optional<Outline> outline_of(const lines::Grid& grid, const BoardOptions& options);

}  // namespace mapsight::cleanse
