#include "cut.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::crop {
namespace {

const Image blank_picture{cv::Mat3b(300, 500, cv::Vec3b())};

/// Tiles of 100 px, with tile (7, 3) at the picture's first corner.
Lattice plain_lattice() { return {.homography = {100, 0, -700.5, 0, 100, -300.5, 0, 0, 1}, .picture = {500, 300}}; }

TEST(Cut, KeepsWithinTheBordersAndNumbersFromZero) {
  Lattice lattice = plain_lattice();
  lattice.borders.left.line = 8;
  lattice.borders.bottom.line = 5;
  const Cells cells = cut(blank_picture, lattice, {});
  EXPECT_EQ(cv::Size(cells.columns, cells.rows), cv::Size(4, 2));
  EXPECT_EQ(cells.lattice.borders.left.line, 0);
  EXPECT_EQ(cells.lattice.borders.bottom.line, 2);
  EXPECT_EQ(cells.find(0, 0)->centre, cv::Point2d(149.5, 49.5));
  EXPECT_EQ(project(cells.lattice.homography, {0.5, 0.5}), cells.find(0, 0)->centre);
  EXPECT_EQ(cells.find(0, 0)->half_width, 50);
}

TEST(Cut, LeavesOutCellsOutsideAndMeasuresTheRest) {
  const Regions hud{{{"side", {0, 0, 100, 300}, true}, {"button", {100, 0, 50, 100}}}};
  const Cells cells = cut(blank_picture, plain_lattice(), hud);
  EXPECT_EQ(cells.columns, 4);
  EXPECT_EQ(cells.find(0, 0)->covered, 0.5);
  EXPECT_EQ(cells.find(0, 1)->covered, 0);
}

TEST(Cut, PutsACroppedAndScaledPictureBackInPlace) {
  // Half size, from (200, 100) of the input on. Only the input's tile at (300, 100) is white.
  Image part{cv::Mat3b(100, 150, cv::Vec3b()), {.scale = {2, 2}, .offset = {200.5, 100.5}}};
  part.pixels({50, 0, 50, 50}) = cv::Scalar::all(255);
  const Cells cells = cut(part, plain_lattice(), {});
  ASSERT_EQ(cv::Size(cells.columns, cells.rows), cv::Size(3, 2));
  EXPECT_EQ(cells.find(1, 0)->centre, cv::Point2d(349.5, 149.5));
  for (const Cell& cell : cells.all) {
    const double level = cv::mean(cells.crop(cell, {{-0.9, 0.9}, {-0.9, 0.9}}, {8, 8}))[0];
    EXPECT_EQ(level, cell.col == 1 && cell.row == 0 ? 255 : 0) << cell.col << ',' << cell.row;
  }
}

}  // namespace
}  // namespace mapsight::crop
