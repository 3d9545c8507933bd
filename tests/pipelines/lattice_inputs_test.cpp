// The lattice stages on another game, on pictures with nothing in them, and at the ends of their ranges.

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/core.hpp>

#include "support/grid.hpp"

namespace mapsight::test {
namespace {

TEST(TopDown, ReadsTheSample) {
  const Pipeline pipeline = Pipeline::load(source_path("pipelines/topdown/board.yaml"));
  const View view = pipeline.run(Value::of(read_picture(source_path("samples/topdown/board.png")))).get<View>("view");
  ASSERT_EQ(cv::Size(view.columns, view.rows), cv::Size(9, 7));
  EXPECT_EQ(vanishing_point(view.lattice.homography), std::nullopt);
  EXPECT_EQ(distant_point(view.lattice.homography), std::nullopt);
  EXPECT_EQ(view.lattice.borders.right.line, 9);
  EXPECT_EQ(view.lattice.borders.top.line, 0);
  EXPECT_LT(cv::norm(view.find(0, 0)->corners[0] - cv::Point2d(101.5, 65.5)), 0.5);
  EXPECT_LT(cv::norm(view.find(8, 6)->corners[2] - cv::Point2d(857.5, 653.5)), 0.5);
  EXPECT_EQ(view.find(8, 0)->code, "Bl");
  EXPECT_EQ(view.find(1, 5)->code, "Rd");
  EXPECT_EQ(std::ranges::count(view.cells, "Rd", &ViewCell::code), 6);
  EXPECT_EQ(std::ranges::count(view.cells, "Bl", &ViewCell::code), 7);
}

TEST(LatticeInputs, APictureWithNoGridGivesNoResult) {
  for (const cv::Size size : {cv::Size(1, 1), {2, 900}, {5000, 3}, {70, 720}, {1280, 720}}) {
    cv::Mat3b picture(size, cv::Vec3b());
    EXPECT_EQ(auto_pipeline().run(grid_request(picture)).status, Status::no_result) << size;
    picture = cv::Vec3b::all(255);
    EXPECT_EQ(auto_pipeline().run(grid_request(picture)).status, Status::no_result) << size;
    cv::RNG(size.width).fill(picture, cv::RNG::UNIFORM, 0, 256);
    EXPECT_EQ(auto_pipeline().run(grid_request(picture)).status, Status::no_result) << size;
  }
}

TEST(LatticeInputs, AnUprightGridIsNoMap) {
  const Image board = read_picture(source_path("samples/topdown/board.png"));
  EXPECT_THAT(auto_pipeline().run(grid_request(board.pixels)).reason, testing::HasSubstr("too upright"));
}

TEST(LatticeInputs, NoAcceptedSettingsFail) {
  const Named<std::vector<std::string>> ends{{"screen.aspect", {"[0.1, 0.1]", "[0.1, 10]"}},
                                             {"screen.painted", {"[0, 0, 0, 0]", "[1, 1, 1, 1]"}},
                                             {"grey.height", {"64", "720", "2048"}},
                                             {"seams.convergence", {"0", "0.353", "1"}},
                                             {"seams.light", {"true", "false"}},
                                             {"tiling.convergence", {"[0, 0]", "[0, 1]", "[1, 1]"}},
                                             {"tiling.lean", {"0", "0.2"}},
                                             {"tiling.pitch", {"[0.02, 0.02]", "[0.02, 1]", "[1, 1]"}},
                                             {"tiling.aspect", {"[0.1, 0.1]", "[0.1, 10]", "[10, 10]"}},
                                             {"tiling.usual_aspect", {"0.1", "10"}},
                                             {"tiling.rim", {"[0, 0, 0, 0]", "[1, 1, 1, 1]"}},
                                             {"tiling.rim_offset", {"0", "0.005"}},
                                             {"tiling.min_support", {"0", "0", "1"}},
                                             {"tiling.min_length", {"0", "0", "100"}},
                                             {"lattice.min_contrast", {"0", "1"}},
                                             {"lattice.max_panel", {"0.05", "1"}},
                                             {"bars.reference", {"[1, 1]", "[1280, 720]", "[10000, 10000]"}}};
  const Request request = grid_request(read_picture(source_path("samples/azurlane/7-2.png")).pixels);
  cv::RNG random(4);
  for (int trial = 0; trial < 60; ++trial) {
    LoadOptions options;
    for (const auto& [key, values] : ends) options.settings.push_back(key + "=" + values[random(values.size())]);
    Sequence sequence(Pipeline::load(source_path("pipelines/azurlane/auto.yaml"), options));
    for (int frame = 0; frame < 2; ++frame) {
      const Result result = sequence.run(request);
      EXPECT_NE(result.status, Status::error) << result.reason << testing::PrintToString(options.settings);
    }
  }
}

TEST(LatticeInputs, ARangeTheWrongWayRoundIsReported) {
  const auto load = [] {
    Pipeline::load(source_path("pipelines/azurlane/auto.yaml"), {.settings = {"tiling.pitch=[0.3, 0.1]"}});
  };
  EXPECT_THAT(load, testing::ThrowsMessage<PipelineError>(testing::HasSubstr("write [least, greatest]")));
}

}  // namespace
}  // namespace mapsight::test
