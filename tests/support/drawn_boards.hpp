#pragma once

#include <mapsight/types/lattice.hpp>
#include <opencv2/core/mat.hpp>

/// Pictures of flat boards in our own art, whose true corners are known.
namespace mapsight::test {

enum class BoardStyle {
  dark_seams,   ///< with digits, a frame, and some thick walls
  light_seams,  ///< with discs in the cells
  chequered,    ///< steps in colour and no seams
  tiles,        ///< squares of random colours, with gaps between them
  stones,       ///< on the crossings, hiding many of the lines
  discs,        ///< one in every cell, and no lines at all
};
inline constexpr int board_styles = 6;

struct BoardScene {
  BoardStyle style = BoardStyle::dark_seams;
  cv::Size cells{9, 9};  ///< for `stones`, crossings
  cv::Size picture{640, 480};
  cv::Matx33d homography = cv::Matx33d::eye();  ///< from cells to pixels
  double noise = 2;                             ///< grey levels
  unsigned seed = 1;                            ///< of the colours and pieces

  [[nodiscard]] Corners corners() const;
};

/// A pinhole camera's place. Angles are degrees.
struct BoardPose {
  double slant = 0;       ///< from straight above
  double azimuth = 0;     ///< the direction of the slant, on the board
  double roll = 0;        ///< clockwise in the picture
  double distance = 2.5;  ///< in lengths of the board's longer side
};

/// The homography that shows a board in this pose, as large as fits in `frame`.
cv::Matx33d board_camera(cv::Size cells, const BoardPose& pose, const cv::Rect2d& frame);

/// Of any style, 3 to 24 cells a side, at any roll and at up to 50 degrees of slant.
BoardScene random_board(unsigned seed);

/// Draws a board over `background`, or over a plain table if that is empty.
cv::Mat3b draw_board(const BoardScene& scene, const cv::Mat3b& background = {});

/// Rows of random words.
cv::Mat3b draw_text_page(cv::Size size, double line_height, unsigned seed);

/// How far the worst corner of a lattice's board is from the true one, in cells. The board may be numbered from any
/// corner. Infinite if its size is wrong or a border is missing.
double corner_error(const BoardScene& scene, const Lattice& lattice);

}  // namespace mapsight::test
