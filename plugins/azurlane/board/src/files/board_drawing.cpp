#include <mapsight/canvas.hpp>

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void draw(Canvas& canvas, const Board& board) {
  const Camera& camera = board.camera;
  if (!camera.placed()) return;
  constexpr Rgb plain{170, 225, 255};
  constexpr Rgb alarm{255, 90, 90};
  for (const CellIndex cell : camera.sight) {
    const CellIndex tile = cell - *camera.origin;
    const bool conflict = std::ranges::count(board.conflicts, cell, &Conflict::cell) > 0;
    if (conflict) canvas.outline(tile_corners(camera.homography, tile.col, tile.row), alarm, 3);
    // The view labels what it read; only what the board adds to that is named here.
    const CellState& state = board.state[cell];
    const bool adds =
        state.code == codes::cleared || (state.knowledge == Knowledge::inferred && is_object(thing_of(state.code)));
    canvas.label(project(camera.homography, corner_of(tile) + cv::Point2d(0.8, 0.16)),
                 cell_name(cell) + (adds ? ' ' + state.code : ""), conflict ? alarm : plain, 10);
  }
}

}  // namespace mapsight::board
