#include <gmock/gmock.h>

#include <mapsight/harness.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/image.hpp>
#include <opencv2/core.hpp>

namespace mapsight::render {
namespace {

/// Draws one tile, 100 px square in the middle of a white board, in an art whose one sprite has these figures.
Result drawn(const std::string& figures, const std::string& tile = "plain") {
  const char* scene =
      "{format: 1, layout: --, state: xx, size: [720, 720], clutter: 0,"
      " camera: {centre: [0.5, 0.5], pitch: [100, 100], vanishing_y: null}}";
  return Harness("render.board")
      .set("themes", "{white: {sea: [[255, 255, 255]], backdrop: [[0, 0, 0]], tile: " + tile + "}}")
      .set("sprites", "{plain: {figures: []}, thing: {figures: [" + figures + "]}}")
      .set("codes", "{xx: {sprites: [thing]}}")
      .input("scene", File{"scene", scene})
      .run();
}

/// The black that figures put on the tile, in square half tile widths.
double ink_of(const std::string& figures) {
  const cv::Mat tile = drawn(figures).get<Image>("picture").pixels(cv::Rect(315, 315, 90, 90));
  return (1 - cv::mean(tile)[0] / 255) * 1.8 * 1.8;
}

TEST(Figures, CoverTheirArea) {
  EXPECT_NEAR(ink_of("{box: [-0.5, -0.25, 0.5, 0.25], fill: [0, 0, 0]}"), 0.5, 0.01);
  EXPECT_NEAR(ink_of("{ellipse: [0, 0, 0.5, 0.5], fill: [0, 0, 0], opacity: 0.5, blur: 0.05}"), CV_PI / 8, 0.01);
  EXPECT_NEAR(ink_of("{box: [-0.5, -0.5, 0.5, 0.5], fill: [0, 0, 0], fade: [255, 255, 255]}"), 0.5, 0.01);
  EXPECT_NEAR(
      ink_of("{polygon: [0.1, 0, 0.6, 0, 0.1, 0.4], mirror: true, copies: [[0, 0], [0, -0.5]], fill: [0, 0, 0]}"), 0.4,
      0.015);
  EXPECT_NEAR(ink_of("{line: [-0.5, 0, 0.5, 0], stroke: [0, 0, 0], width: 0.2}"), 0.2 + CV_PI / 100, 0.01);
  EXPECT_NEAR(ink_of("{box: [-0.5, 0, 0.5, 0.2], raise: [0, 0.5], fill: [0, 0, 0]}"), 0.7, 0.01);
}

TEST(Figures, WithNoAreaOrTheMostStillDraw) {
  for (const char* figure :
       {"box: [0, 0, 0, 0], text: A, width: 0", "box: [1, 1, -1, -1], round: 2", "box: [0, 0, 1, 1], text: ' '",
        "ellipse: [0, 0, 0, 0], raise: [1, 0], taper: 0", "line: [0, 0, 0, 0], smooth: true, blur: 1",
        "box: [0, 0, 1, 1], text: 海, opacity: 0", "polygon: [0, 0, 0, 0], width: 9"}) {
    const Result result = drawn(std::string("{fill: [0, 0, 0], stroke: [9, 9, 9], ") + figure + "}");
    EXPECT_EQ(result.status, Status::ok) << figure << ": " << result.reason;
  }
}

TEST(Art, FaultsAreFoundOnLoading) {
  const auto fails = [](const std::string& figures, const std::string& cause, const std::string& tile = "plain") {
    EXPECT_THAT([&] { drawn(figures, tile); }, testing::ThrowsMessage<PipelineError>(testing::HasSubstr(cause)));
  };
  fails("", "did you mean \"plain\"", "plian");
  fails("{fill: [0, 0, 0]}", "exactly one of");
  fails("{polygon: [0, 0, 1], fill: [0, 0, 0]}", "an x and a y");
  fails("{box: [0, 0, 1, 1]}", "a fill or a stroke");
  fails("{line: [0, 0, 1, 1], text: A, fill: [0, 0, 0]}", "text needs a box");
  fails("{box: [0, 0, 1, 1], blur: 4000, fill: [0, 0, 0]}", "further than 5");
  std::string many;
  for (int k = 0; k < 30; ++k) many += "{box: [-4.9, -4.9, 4.9, 4.9], fill: [0, 0, 0]},";
  fails(many, "too much to paint");
}

}  // namespace
}  // namespace mapsight::render
