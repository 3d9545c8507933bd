#include "maze/path_mask.hpp"

#include "maze/colours.hpp"
#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

const cv::Vec3b stroke_bgr(40, 40, 200);

/// A stroke along row 5 of a white picture, with a paler rim on row 6 and a near-white fringe on rows 7 and 8.
cv::Mat3b soft_stroke() {
  cv::Mat3b picture(12, 20, cv::Vec3b::all(255));
  picture(cv::Rect(2, 5, 16, 1)) = stroke_bgr;
  picture(cv::Rect(2, 6, 10, 1)) = cv::Vec3b(70, 70, 210);
  picture(cv::Rect(2, 7, 16, 2)) = cv::Vec3b(250, 250, 254);
  return picture;
}

int path_area(const PathRule& rule, std::optional<cv::Point> known = {}) {
  return cv::countNonZero(path_mask(soft_stroke(), rule, known));
}

}  // namespace

TEST(PathMask, TakesTheColourGivenOrTheStartsOrTheCommonestThatStandsOut) {
  EXPECT_EQ(path_area({.bgr = stroke_bgr}, cv::Point(3, 6)), 16);
  EXPECT_EQ(path_area({}, cv::Point(3, 6)), 10);
  EXPECT_EQ(path_area({}), 16);
  EXPECT_EQ(path_area({.tolerance = 29}), 16);
  EXPECT_EQ(path_area({.tolerance = 30}), 26);
  EXPECT_THROW(path_mask(cv::Mat3b::zeros(3, 3), {}, {}), NoResult);
}

TEST(PathMask, TakesEitherSideOfAThreshold) {
  EXPECT_EQ(path_area({.threshold = 128}), 26);
  EXPECT_EQ(path_area({.threshold = 128}, cv::Point(0, 0)), 240 - 26);
  EXPECT_EQ(path_area({.threshold = 128, .side = Side::dark}, cv::Point(0, 0)), 26);
  EXPECT_EQ(path_area({.threshold = 0, .side = Side::light}), 240);
  EXPECT_EQ(path_area({.threshold = 255, .side = Side::light}), 240 - 26 - 32);
}

TEST(PathMask, NamesTheNearestPathPixelOnlyForAStartOnBackground) {
  EXPECT_EQ(likelier_path_pixel(soft_stroke(), {}, {15, 1}), cv::Point(15, 5));
  EXPECT_EQ(likelier_path_pixel(soft_stroke(), {}, {15, 8}), cv::Point(15, 5));
  EXPECT_EQ(likelier_path_pixel(soft_stroke(), {.threshold = 128}, {4, 11}), cv::Point(4, 6));
  EXPECT_EQ(likelier_path_pixel(soft_stroke(), {}, {15, 5}), std::nullopt);
  EXPECT_EQ(likelier_path_pixel(soft_stroke(), {.bgr = cv::Vec3b::all(255)}, {15, 1}), std::nullopt);
}

TEST(PathMask, MatchesColoursAsOpenCvDoesAtAnyWidth) {
  cv::Mat3b noise(20, 150);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  const cv::Scalar centre(stroke_bgr);
  for (int width = 1; width < noise.cols; ++width) {
    const int tolerance = width * 7 % 256;
    cv::Mat1b expected;
    cv::inRange(noise.colRange(0, width), centre - cv::Scalar::all(tolerance), centre + cv::Scalar::all(tolerance),
                expected);
    ASSERT_TRUE(same(pixels_near(noise.colRange(0, width), stroke_bgr, tolerance), expected)) << width;
  }
}

}  // namespace mapsight::basefinder
