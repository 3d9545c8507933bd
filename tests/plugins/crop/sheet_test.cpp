#include "sheet.hpp"

#include <gtest/gtest.h>

#include <mapsight/errors.hpp>
#include <opencv2/core.hpp>

namespace mapsight::crop {
namespace {

TEST(ContactSheet, ShowsTheSameBoxOfNearAndFarCells) {
  cv::Mat1b picture(200, 300, uchar{0});
  picture(cv::Rect(30, 30, 21, 21)) = 100;  // up and left of each centre, a half width across
  picture(cv::Rect(160, 110, 41, 41)) = 200;
  const Cells cells{.image = {picture},
                    .columns = 2,
                    .rows = 2,
                    .all = {{.col = 0, .row = 0, .centre = {50, 50}, .half_width = 20},
                            {.col = 1, .row = 1, .centre = {200, 150}, .half_width = 40}}};
  cv::Mat1b expected(22, 22, uchar{0});
  expected(cv::Rect(0, 0, 10, 10)) = 100;
  expected(cv::Rect(12, 12, 10, 10)) = 200;
  EXPECT_EQ(cv::norm(contact_sheet(cells, {{-1, 0}, {-1, 0}}, {10, 10}, 2), expected), 0);
}

TEST(ContactSheet, RefusesToBeHuge) {
  EXPECT_THROW(contact_sheet({.columns = 256, .rows = 256}, {}, {512, 512}, 0), Error);
}

}  // namespace
}  // namespace mapsight::crop
