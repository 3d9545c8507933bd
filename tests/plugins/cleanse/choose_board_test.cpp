#include "grid/choose_board.hpp"

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>

namespace mapsight::cleanse {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// A flawless grid from (100, 100), with nothing round it but lines of this strength across the column to its right.
lines::Grid ruled_grid(int cells, double pitch, float beyond = 0) {
  lines::Grid grid{.homography = {pitch, 0, 100, 0, pitch, 100, 0, 0, 1},
                   .extent = {{{0, cells}, {0, cells}}},
                   .measured = {{{-2, cells + 2}, {-2, cells + 2}}}};
  for (int axis = 0; axis < 2; ++axis) {
    for (int line = -2; line <= cells + 2; ++line) {
      for (int cell = -2; cell < cells + 2; ++cell) {
        float shown = cell >= 0 && cell < cells ? 1 : 0;
        if (axis == 1 && cell == cells) shown = beyond;
        if (line < 0 || line > cells) shown = 0;
        grid.links[axis].push_back({.in_sight = true, .line = shown, .support = shown});
      }
    }
  }
  return grid;
}

TEST(ChooseBoard, PrefersTheCellsOfASudokuToItsBlocks) {
  const BoardChoice choice = choose_board({{ruled_grid(3, 90), ruled_grid(9, 30)}}, {640, 480}, {});
  EXPECT_EQ(choice.lattice.borders.right.line, 9);
  EXPECT_THAT(choice.warnings, testing::IsEmpty());
}

TEST(ChooseBoard, LowersTheConfidenceOfTheBorderThatIsInDoubt) {
  const Sides<Border> borders = choose_board({{ruled_grid(8, 30, 0.4F)}}, {640, 480}, {}).lattice.borders;
  EXPECT_NEAR(borders.right.confidence, 0.6, 0.01);
  EXPECT_EQ(borders.left.confidence, 1);
}

TEST(ChooseBoard, RefusesADoubtfulExtentUntilASizeSettlesIt) {
  const lines::Grids grids{{ruled_grid(8, 30, 0.75F)}};
  const auto unaided = [&] { choose_board(grids, {640, 480}, {}); };
  EXPECT_THAT(unaided, ThrowsMessage<NoResult>(HasSubstr("in doubt")));
  for (const int columns : {8, 9}) {
    const Lattice lattice = choose_board(grids, {640, 480}, {.size = cv::Size(columns, 8)}).lattice;
    EXPECT_EQ(lattice.borders.right.line, columns);
    EXPECT_EQ(project(lattice.homography, {0, 0}), cv::Point2d(100, 100));
  }
}

}  // namespace
}  // namespace mapsight::cleanse
