#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "grid/piece_finder.hpp"
#include "grid/read_link.hpp"
#include "grid/refine_homography.hpp"
#include "support/targets.hpp"

namespace mapsight::fit {
namespace {

constexpr lines::Extent four_cells{{{0, 2}, {0, 2}}};

/// Rectifies a picture whose crossing (1, 1) is the corner between its pixels 23 and 24, at 12 pixels a cell.
Rectified as_drawn(const cv::Mat3b& picture) {
  return rectify(std::span(&picture, 1), {12, 0, 11.5, 0, 12, 11.5, 0, 0, 1}, four_cells);
}

TEST(Rectify, AgreesWithOpenCvOnEveryInstructionSet) {
  cv::Mat3b picture(40, 37);
  cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
  cv::blur(picture, picture, {3, 3});
  const cv::Matx33d homography(14, 3, 2, -2, 13, 8, 0.02, -0.03, 1);  // runs off the picture on every side
  const cv::Matx33d to_lattice(1 / 12.0, 0, -7.5 / 12, 0, 1 / 12.0, -7.5 / 12, 0, 0, 1);
  const cv::Mat1i first = rectify(std::span(&picture, 1), homography, four_cells).pixels;
  cv::Mat expected;
  cv::warpPerspective(picture, expected, homography * to_lattice, first.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                      cv::BORDER_REPLICATE);
  cv::Mat unpacked;
  cv::cvtColor(cv::Mat(first.size(), CV_8UC4, first.data, first.step), unpacked, cv::COLOR_BGRA2BGR);
  EXPECT_LE(cv::norm(unpacked, expected, cv::NORM_INF), 3);
  test::on_every_target(
      [&] { EXPECT_EQ(cv::norm(rectify(std::span(&picture, 1), homography, four_cells).pixels, first), 0); });
}

TEST(ReadLink, PlacesDarkSeamsLightSeamsAndStepsOfEqualBrightness) {
  const cv::Vec3b ground(100, 100, 100);
  for (const auto& [columns, colour] :
       {std::pair(cv::Range(24, 26), cv::Vec3b(80, 80, 80)), std::pair(cv::Range(24, 26), cv::Vec3b(120, 120, 120)),
        std::pair(cv::Range(25, 48), cv::Vec3b(100, 80, 139))}) {
    cv::Mat3b picture(48, 48, ground);
    picture.colRange(columns) = colour;
    const LineReading line = read_link(as_drawn(picture), 0, 1, 0).whole;
    EXPECT_GT(line.straightness, 0.9);
    EXPECT_NEAR(line.offset, 1 / 12.0, 0.01);
    EXPECT_EQ(read_link(as_drawn(picture), 1, 1, 0).whole.straightness, 0);
  }
}

TEST(PieceFinder, FindsADiscOffItsCrossingAndNoneOnBareLines) {
  cv::Mat3b picture(48, 48, cv::Vec3b(90, 160, 210));
  picture.colRange(23, 25) = cv::Vec3b();
  picture.rowRange(23, 25) = cv::Vec3b();
  const Rectified bare = as_drawn(picture);
  EXPECT_LT(PieceFinder(bare).read({1, 1}).roundness, 0.3);

  cv::circle(picture, {49, 47}, 10, cv::Scalar::all(250), cv::FILLED, cv::LINE_AA, 1);
  const Rectified covered = as_drawn(picture);
  const PieceReading piece = PieceFinder(covered).read({1, 1});
  EXPECT_GT(piece.roundness, 0.5);
  EXPECT_LT(cv::norm(piece.offset - cv::Point2f(1 / 12.0F, 0)), 0.03);
}

TEST(RefineHomography, RecoversPerspectiveDespiteOutliers) {
  const cv::Matx33d truth(1.01, 0.005, 0.04, -0.008, 0.99, -0.05, 0.002, -0.001, 1);
  const lines::Extent extent{{{0, 8}, {0, 8}}};
  std::vector<LinePoint> points;
  for (int i = 0; i < 2 * 9 * 8; ++i) {
    const int axis = i % 2;
    const int line = i / 2 % 9;
    const int cell = i / 18;
    const cv::Vec2d seen = project(truth, lines::on_line(axis, line, cell + 0.5));
    points.push_back({axis, line, seen[1 - axis], seen[axis] - line + (i % 11 == 0 ? 0.25 : 0), 1});
  }
  const Corners found = corners_of(refine_homography(cv::Matx33d::eye(), points, extent), extent);
  for (int i = 0; i < 4; ++i) EXPECT_LT(cv::norm(found[i] - corners_of(truth, extent)[i]), 0.01);
}

}  // namespace
}  // namespace mapsight::fit
