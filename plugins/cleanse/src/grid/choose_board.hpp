#pragma once

#include <mapsight/lines/grids.hpp>

namespace mapsight::cleanse {

struct BoardOptions {
  std::optional<cv::Size> size;  ///< columns and rows, if known
  bool points = false;           ///< the cells are on the lines' crossings
  double min_confidence = 0.3;
};

struct BoardChoice {
  /// Column 0 and row 0 are those nearest the picture's top left. Where the board is cut off inside the picture, the
  /// border has no confidence: its line only says where the cells in sight end.
  Lattice lattice;
  std::vector<std::string> warnings;
};

/// Picks the board among a picture's lattices, and settles where it ends. Of several boards it gives the largest,
/// with a warning. Throws NoResult when there is none, or when its extent is in doubt.
BoardChoice choose_board(const lines::Grids& grids, cv::Size picture, const BoardOptions& options);

}  // namespace mapsight::cleanse
