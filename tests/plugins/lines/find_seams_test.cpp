#include "seams/find_seams.hpp"

#include <gtest/gtest.h>

#include <mapsight/errors.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::lines {
namespace {

/// A sea of level 100 with one upright seam, at x = 100, and one level one, at y = 60.
Image crossed_sea(int seam) {
  cv::Mat1b grey(128, 256, 100);
  grey.colRange(99, 102) = seam;
  grey.rowRange(59, 62) = seam;
  return {grey};
}

TEST(FindSeams, AFaintSeamCountsNearlyAsMuchAsABoldOne) {
  const Seams faint = find_seams(crossed_sea(88), {}, {});
  const Seams bold = find_seams(crossed_sea(0), {}, {});
  EXPECT_GT(faint.columns.response(0, 100), 0.8 * bold.columns.response(0, 100));
  EXPECT_GT(faint.rows.response(0, 60), 200);
  EXPECT_EQ(faint.columns.response(0, 110), 0);
}

TEST(FindSeams, LightSeamsCountOnlyWhenAskedFor) {
  EXPECT_EQ(find_seams(crossed_sea(120), {}, {}).columns.response(0, 100), 0);
  EXPECT_GT(find_seams(crossed_sea(120), {}, {.light = true}).columns.response(0, 100), 200);
}

TEST(FindSeams, ACrowdOfLinesCountsLittle) {
  cv::Mat1b hatched(128, 256, 100);
  for (int x = 0; x < hatched.cols; x += 4) hatched.colRange(x, x + 2) = 0;
  EXPECT_LT(find_seams({hatched}, {}, {}).columns.response(0, 100), 64);
}

TEST(FindSeams, FollowsTheSlantOfTheColumns) {
  cv::Mat1b grey(256, 1024, 100);
  cv::line(grey, {812 - 150, 0}, {812 + 150, 255}, 80, 2, cv::LINE_AA);  // towards a point 256 px above the middle
  const auto strongest = [&](double convergence) {
    return cv::norm(find_seams({grey}, {}, {.convergence = convergence}).columns.response.row(8), cv::NORM_INF);
  };
  EXPECT_GT(strongest(1), 180);
  EXPECT_LT(strongest(0), 60);
}

TEST(FindSeams, LeavesOutWhatIsIgnored) {
  const Seams seams = find_seams(crossed_sea(50), {{{"bar", {-5, -5, 900, 37}}}}, {});
  EXPECT_EQ(seams.columns.response(1, 100), 0);
  EXPECT_EQ(seams.columns.clutter(1, 100), Strips::ignored);
  EXPECT_GT(seams.columns.response(2, 100), 200);
}

TEST(FindSeams, SaysWhatIsWrongWithAPicture) {
  EXPECT_THROW(find_seams({cv::Mat1b(1, 1, uchar{0})}, {}, {}), NoResult);
  EXPECT_THROW(find_seams({cv::Mat3b(100, 100, cv::Vec3b())}, {}, {}), Error);
}

}  // namespace
}  // namespace mapsight::lines
