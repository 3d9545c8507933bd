#include "margins/missing_rows.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::preprocess {
namespace {

cv::Mat3b speckles(int width, int height) {
  cv::Mat3b picture(height, width);
  cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
  return picture;
}

TEST(MissingRows, CountsRepeatedRowsAtTheBottom) {
  cv::Mat3b picture = speckles(60, 100);
  EXPECT_EQ(missing_rows(picture), 0);
  for (int y = 71; y < picture.rows; ++y) picture.row(70).copyTo(picture.row(y));
  EXPECT_EQ(missing_rows(picture), 30);
}

TEST(MissingRows, CountsRepeatedBlocksAndTheBandAbove) {
  cv::Mat3b picture = speckles(640, 320);
  cv::repeat(speckles(8, 8), 20, 80).copyTo(picture.rowRange(160, 320));
  EXPECT_EQ(missing_rows(picture), 176);
  speckles(640, 32).copyTo(picture.rowRange(208, 240));  // the level drifts
  picture.rowRange(288, 320) = cv::Vec3b::all(128);      // and the zeros run out
  EXPECT_EQ(missing_rows(picture), 176);
}

TEST(MissingRows, CountsBlocksThatDriftAboveCopiedRows) {
  cv::Mat3b picture = speckles(640, 320);
  const cv::Mat3b block = speckles(8, 8) / 2;
  for (int y = 160; y < 240; ++y) {
    for (int x = 0; x < picture.cols; ++x) picture(y, x) = block(y % 8, x % 8) + cv::Vec3b::all(x / 8);
  }
  cv::repeat(speckles(640, 1), 80, 1).copyTo(picture.rowRange(240, 320));
  EXPECT_EQ(missing_rows(picture), 176);
}

TEST(MissingRows, ADitheredBackdropIsThere) {
  cv::Mat3b picture = speckles(640, 320);
  cv::repeat(speckles(4, 4), 40, 160).copyTo(picture.rowRange(160, 320));
  EXPECT_EQ(missing_rows(picture), 0);
}

}  // namespace
}  // namespace mapsight::preprocess
