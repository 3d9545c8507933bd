#include <gtest/gtest.h>

#include <mapsight/harness.hpp>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/evidence.hpp>

using namespace mapsight;

namespace {

/// Two cells side by side: blue, then orange.
Cells two_cells() {
  const cv::Mat pixels(100, 200, CV_8UC3, cv::Scalar(200, 90, 20));
  pixels.colRange(100, 200).setTo(cv::Scalar(0, 140, 255));
  return {.image = {pixels},
          .columns = 2,
          .rows = 1,
          .all = {{.col = 0, .centre = {50, 50}, .half_width = 50}, {.col = 1, .centre = {150, 50}, .half_width = 50}}};
}

TEST(Glow, FindsTheCellOfItsColour) {
  const Result result = Harness("acme.glow").set("colour", "[255, 140, 0]").input("cells", two_cells()).run();
  const std::vector<Sighting>& sightings = result.get<Evidence>("evidence").sightings;
  ASSERT_EQ(sightings.size(), 1U);
  EXPECT_EQ(sightings[0].col, 1);
  EXPECT_EQ(sightings[0].score, 1);
}

TEST(Glow, RefusesAnEmptyBox) {
  EXPECT_THROW((void)Harness("acme.glow").set("box", "{x: [1, 0]}").input("cells", two_cells()).run(), PipelineError);
}

}  // namespace
