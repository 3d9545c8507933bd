#include "perspective/scan.hpp"

#include <gtest/gtest.h>

#include <opencv2/core.hpp>

namespace mapsight::lines {
namespace {

TEST(Scan, FindsInColumnsWhatItFindsInTheRowsOfTheTransposedPicture) {
  for (const cv::Size size : {cv::Size(15, 40), cv::Size(16, 16), cv::Size(53, 37)}) {
    cv::Mat1b picture(size);
    cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
    const cv::Mat turned = picture.t();
    std::vector<cv::Point2f> expected = scan({turned}, turned.size(), {}, {}).vertical;
    for (cv::Point2f& peak : expected) std::swap(peak.x, peak.y);
    EXPECT_FALSE(expected.empty());
    EXPECT_EQ(scan({picture}, size, {}, {}).horizontal, expected) << size;
  }
}

TEST(Scan, PlacesPeaksInTheInputAndSkipsTheHud) {
  cv::Mat1b ridges(40, 60, 100);
  ridges.colRange(20, 22) = 150;
  ridges.row(30) = 150;
  const Image half_size{ridges, {{2, 2}, {10, 0}}};
  const Peaks peaks = scan(half_size, {130, 80}, {{{"bar", {0, 0, 130, 15}}}}, {.prominence = 10});

  EXPECT_EQ(peaks.vertical.size(), 29);  // not the ten rows in or beside the bar, nor the ridge's own
  for (const cv::Point2f& peak : peaks.vertical) EXPECT_EQ(peaks.screen.to_input(peak).x, 51);
  EXPECT_EQ(peaks.horizontal.size(), 58);
  for (const cv::Point2f& peak : peaks.horizontal) EXPECT_EQ(peaks.screen.to_input(peak).y, 60);
}

}  // namespace
}  // namespace mapsight::lines
