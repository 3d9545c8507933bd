#include "quick_grey.hpp"

#include <opencv2/imgproc.hpp>

#include "support/targets.hpp"

namespace mapsight::preprocess {
namespace {

TEST(QuickGrey, EveryTargetAgreesWithTheScalarResult) {
  for (const int count : {1, 31, 64, 333}) {
    cv::Mat3b colours(1, count);
    cv::RNG(count).fill(colours, cv::RNG::UNIFORM, 0, 256);
    std::vector<uchar> expected;
    for (const cv::Vec3b& bgr : colours) expected.push_back(((bgr[0] + bgr[2] + 1) / 2 + bgr[1] + 1) / 2);
    test::on_every_target([&] {
      std::vector<uchar> grey(count);
      average_channels(colours.data, count, grey.data());
      EXPECT_EQ(grey, expected);
    });
  }
}

TEST(QuickGrey, KeepsTrackOfWhereAPixelWas) {
  for (const cv::Size size : {cv::Size(640, 360), cv::Size(1280, 720), cv::Size(1334, 750), cv::Size(3841, 2161)}) {
    cv::Mat3b picture(size, cv::Vec3b());
    picture(cv::Rect(480, 280, 41, 41)) = cv::Vec3b::all(255);
    const Image grey = quick_grey({picture}, 720);
    EXPECT_EQ(grey.pixels.rows, 720);
    const cv::Moments blob = cv::moments(grey.pixels);
    EXPECT_LT(cv::norm(grey.placement.to_input(cv::Point2d(blob.m10, blob.m01) / blob.m00) - cv::Point2d(500, 300)),
              0.15 * grey.placement.scale.x);  // of a working pixel
  }
}

TEST(QuickGrey, BoundsTheSizeOfAnyShape) {
  EXPECT_EQ(quick_grey({cv::Mat1b(1, 1, uchar{9})}, 720).pixels.size(), cv::Size(720, 720));
  EXPECT_EQ(quick_grey({cv::Mat1b(1, 30000, uchar{9})}, 720).pixels.size(), cv::Size(2880, 1));
  EXPECT_EQ(quick_grey({cv::Mat1b(30000, 1, uchar{9})}, 720).pixels.size(), cv::Size(1, 720));
}

}  // namespace
}  // namespace mapsight::preprocess
