#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "lattice/adjust.hpp"
#include "lattice/comb.hpp"
#include "lattice/extent.hpp"
#include "lattice/verdict.hpp"

namespace mapsight::fit {
namespace {

const TiltedCamera tilted{.k = 4.9e-4, .lean = 0.01, .origin = {-30, 20}, .pitch = {128.9, 91.25}};

TEST(TiltedCamera, AgreesWithItsHomography) {
  lines::Seams seams{.grey = {.placement = {.scale = {1.5, 1.5}, .offset = {0.25, 0.25}}}};
  seams.columns.response.create(45, 1280);
  seams.rows.response.create(40, 720);
  const cv::Matx33d homography = homography_of(tilted, seams);
  const double y = tilted.place(row_lines, 2, 0);
  const cv::Point2d working(tilted.place(column_lines, -3, y) + 639.5, y + 359.5);
  EXPECT_LT(cv::norm(project(homography, {-3, 2}) - seams.grey.placement.to_input(working)), 1e-9);
  EXPECT_NEAR(tilted.line_at(column_lines, working.x - 639.5, y), -3, 1e-9);
  EXPECT_NEAR(tilted.line_at(row_lines, y, 0), 2, 1e-9);
  EXPECT_LT(cv::norm(homography_of(camera_of(homography * 3, seams), seams) - homography), 1e-9);
}

TEST(Comb, FindsThePitchDespiteAMissingLineAndAStrayOne) {
  std::vector<float> profile(1200, 5);
  for (const int tooth : {0, 1, 2, 4, 5}) profile[cvRound(300 + 120.4 * tooth)] = 100;
  profile[95] = 160;
  const Comb best = best_combs(narrow_peaks(profile), {50, 260}, 3).at(0);
  EXPECT_NEAR(best.pitch, 120.4, 0.5);
  EXPECT_NEAR(std::remainder(best.origin - 300, 120.4), 0, 1);
}

TEST(Comb, FindsNothingInAFlatProfile) {
  EXPECT_TRUE(best_combs(narrow_peaks(std::vector<float>(500, 7)), {50, 260}, 3).empty());
}

TEST(AdjustCamera, RecoversAllSixNumbersAmongOutliers) {
  cv::RNG random(5);
  std::vector<SeamPoint> points;
  for (int i = 0; i < 600; ++i) {
    SeamPoint point{i % 2 == 0 ? column_lines : row_lines, random.uniform(-3, 4), random.uniform(-350.0, 350.0), 0, 1};
    point.across = tilted.place(point.axis, point.line, point.along) + (i % 5 == 0 ? 6 : random.gaussian(0.3));
    points.push_back(point);
  }
  const TiltedCamera start{.k = 4.8e-4, .lean = 0.007, .origin = {-29, 19}, .pitch = {129.2, 91}};
  const TiltedCamera found = adjust_camera(start, points, {4.5e-4, 3e-5, 0.01}, {3, 2, 1.5});
  EXPECT_NEAR(found.k, tilted.k, 2e-6);
  EXPECT_NEAR(found.lean, tilted.lean, 5e-4);
  EXPECT_LT(cv::norm(found.origin - tilted.origin), 0.1);
  EXPECT_LT(cv::norm(found.pitch - tilted.pitch), 0.05);

  const TiltedCamera held = adjust_camera(start, points, {}, {3});
  EXPECT_EQ(held.k, start.k);
  EXPECT_EQ(held.lean, start.lean);
}

TEST(Extent, EndsWhereTheSeamsDoAndGoesOnWhereNothingShows) {
  // Seams fill columns 2 to 6 of rows 1 and 2. Below them nothing can be seen.
  SideTable table({10, 20}, {8, 5});
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 8; ++column) {
      const auto cues = [&](bool seam) { return seam ? Cues{4, 4, 4, 4, {3, 3}} : Cues{4, 0, 0, -4, {-3, -3}}; };
      table.at(column_lines, column, row) = cues(row >= 1 && column >= 2 && column <= 6);
      table.at(row_lines, row, column) = cues(row >= 1 && column >= 2 && column < 6);
    }
  }
  const Extent extent = find_extent(table);
  EXPECT_EQ(extent.borders.left.line, 12);
  EXPECT_EQ(extent.borders.right.line, 16);
  EXPECT_EQ(extent.borders.top.line, 21);
  EXPECT_EQ(extent.borders.bottom.line, std::nullopt);
  EXPECT_GT(extent.borders.left.confidence, 0.99);
  EXPECT_LT(extent.borders.bottom.confidence, 0.9);
  EXPECT_EQ(extent.seen[column_lines].lines, 5);
  EXPECT_EQ(extent.seen[column_lines].support, 1);
}

TEST(Verdict, OneLineFewerWillDoOnlyWithSureLinesAcrossAndUsualTiles) {
  const lines::Seams seams{.convergence = 0.353,
                           .columns = {.thickness = 16, .response = cv::Mat1b(45, 1280)},
                           .rows = {.thickness = 32, .response = cv::Mat1b(40, 720)}};
  const auto is_board = [&](double column_support, double usual_aspect) {
    const Extent crowded{.seen = {LineSupport{column_support, 50, 6}, LineSupport{0.39, 14, 1}}};
    return !why_no_board(seams, tilted, crowded, {.convergence = {0.2, 0.5}, .usual_aspect = usual_aspect});
  };
  EXPECT_TRUE(is_board(0.63, 0.708));
  EXPECT_FALSE(is_board(0.4, 0.708));
  EXPECT_FALSE(is_board(0.63, 1));
  const Extent narrow{.seen = {LineSupport{0.35, 12, 2}, LineSupport{0.65, 40, 5}}};
  EXPECT_EQ(why_no_board(seams, tilted, narrow, {.convergence = {0.2, 0.5}, .usual_aspect = 0.708}), std::nullopt);
}

}  // namespace
}  // namespace mapsight::fit
