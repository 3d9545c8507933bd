#include "perspective/borders.hpp"

#include <gtest/gtest.h>

#include <string_view>

namespace mapsight::cleanse {
namespace {

/// The borders of a flat board of 100 px tiles whose vertical lines are, from line 0 on: `B` seen as a rim, `i` seen
/// as a seam, or `.` filled in. A horizontal seam runs between the two lines given.
Sides<Border> borders_of(std::string_view columns, int seam_from, int seam_to) {
  const Screen screen{{1001, 501}};
  Lines lines{screen};
  for (int i = 0; const char look : columns) {
    lines.vertical.push_back({.mid = 100.0 * i++ - 500, .votes = look == '.' ? 0 : 200, .border = look == 'B'});
  }
  Peaks peaks{screen};
  for (int x = 100 * seam_from; x < 100 * seam_to; ++x) peaks.horizontal.emplace_back(x - 500, -50);
  return find_borders({.homography = {100, 0, 0, 0, 100, 0, 0, 0, 1}}, lines, peaks);
}

TEST(Borders, AreTheOutermostLinesThatLookLikeARim) {
  const Sides<Border> borders = borders_of("..Bi.Bii.iB", 2, 10);
  EXPECT_EQ(borders.left.line, 2);
  EXPECT_EQ(borders.right.line, 10);
  EXPECT_FALSE(borders.top.line);
}

TEST(Borders, AreNotInsideASeam) {
  const Sides<Border> borders = borders_of("iBiiiiBi...", 0, 7);
  EXPECT_FALSE(borders.left.line);
  EXPECT_FALSE(borders.right.line);
  EXPECT_GT(borders.left.confidence, borders.right.confidence);
}

TEST(Borders, OnADarkSeaAreWhereTheSeamsStop) {
  const Sides<Border> borders = borders_of("..BBBBBBB..", 2, 10);
  EXPECT_EQ(borders.left.line, 2);
  EXPECT_FALSE(borders.right.line);
  EXPECT_FALSE(borders_of("BBBBBBBBB..", 0, 8).left.line) << "nothing shows beyond the first line";
}

}  // namespace
}  // namespace mapsight::cleanse
