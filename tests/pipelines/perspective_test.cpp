// The published method as a whole: pipelines/azurlane/perspective.yaml.

#include <gmock/gmock.h>

#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/explainer.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

#include "support/paths.hpp"
#include "support/perturb.hpp"
#include "support/score.hpp"

namespace mapsight::test {
namespace {

using testing::HasSubstr;

Pipeline perspective(std::vector<std::string> settings = {}) {
  return Pipeline::load(source_path("pipelines/azurlane/perspective.yaml"), {.settings = std::move(settings)});
}

Image sample() { return read_picture(source_path("samples/azurlane/sweep/1.png")); }

Score score_group(const Pipeline& pipeline, std::string_view group) {
  Score total;
  for (const Label& label : labels()) {
    if (label.group == group) total += judge(label, pipeline.run(Value::of(screenshot(label.file))));
  }
  return total;
}

TEST(Perspective, ReadsThePublishedFrame) {
  SKIP_WITHOUT_DATA();
  const Result result = perspective().run(Value::of(screenshot("current-01.png")));
  const View& view = result.get<View>("view");
  EXPECT_EQ(view.columns, 8);
  EXPECT_EQ(view.lattice.borders.left.line, 0);
  EXPECT_EQ(view.lattice.borders.right.line, 8);
  EXPECT_EQ(view.lattice.borders.top.line, 0);
  EXPECT_EQ(view.lattice.borders.bottom.line, std::nullopt);
  const Named<std::string> codes{{"F1", "2"},  {"G2", "3"},  {"B4", "1"},  {"F4", "2"},
                                 {"A2", "MY"}, {"D2", "MY"}, {"D4", "MY"}, {"C3", "FL"}};
  for (const auto& [name, code] : codes) {
    const ViewCell* cell = view.find(name[0] - 'A', name[1] - '1');
    ASSERT_NE(cell, nullptr) << name;
    EXPECT_THAT(cell->code, testing::StartsWith(code)) << name;
  }
}

TEST(Perspective, HoldsItsScoreOnTodaysInterface) {
  SKIP_WITHOUT_DATA();
  const Score score = score_group(perspective(), "current");
  EXPECT_EQ(score.frames, 30);
  EXPECT_GE(score.grid, 29) << score;
  EXPECT_GE(score.borders, 28) << score;
  EXPECT_LE(score.median_error(), 0.65) << score;
}

TEST(Perspective, RefusesSmallerTilesUntilGivenTheirPitch) {
  SKIP_WITHOUT_DATA();
  EXPECT_THAT(score_group(perspective(), "opsi").corner_errors, testing::IsEmpty());
  EXPECT_GE(score_group(perspective({"pitch=[100, 105]"}), "opsi").grid, 5);
}

TEST(Perspective, FindsABrightOneRowMapOnceTuned) {
  SKIP_WITHOUT_DATA();
  const Pipeline tuned = perspective({"inner_height=[80, 231]", "inner_votes=40", "border_votes=40"});
  const Score score = judge(label_of("current-28.jpg"), tuned.run(Value::of(screenshot("current-28.jpg"))));
  EXPECT_EQ(score.grid, 1) << score;
  EXPECT_EQ(score.borders, 1) << score;
}

TEST(Perspective, RefusesPicturesThatAreNoMap) {
  SKIP_WITHOUT_DATA();
  const Pipeline pipeline = perspective();
  const auto refused = [&](const std::string& file) {
    return pipeline.run(Value::of(screenshot(file))).status == Status::no_result;
  };
  EXPECT_EQ(std::ranges::count_if(not_maps(), refused), 9);
}

TEST(Perspective, FindsTheSamplesTrueGridAtAnyResolution) {
  const Pipeline render = Pipeline::load(source_path("pipelines/azurlane/render.yaml"));
  const Result drawn =
      render.run(read_input(render.inputs().front(), source_path("samples/azurlane/sweep/1.scene.yaml")));
  const View& truth = drawn.get<View>("truth");
  for (const int height : {540, 720, 1080, 2160}) {
    const Result result = perspective().run(Value::of(with_height(sample(), height)));
    const View& view = result.get<View>("view");
    ASSERT_EQ(view.cells.size(), truth.cells.size()) << height;
    for (std::size_t i = 0; i < truth.cells.size(); ++i) {
      EXPECT_LT(cv::norm(view.cells[i].corners[0] * 720 / height - truth.cells[i].corners[0]), 3) << height;
    }
  }
}

TEST(Perspective, SaysWhyAPictureHasNoGrid) {
  cv::Mat3b noise(720, 1280);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  cv::Mat3b graph_paper(720, 1280, cv::Vec3b::all(90));
  for (int x = 0; x < graph_paper.cols; x += 129) graph_paper.colRange(x, x + 3) = cv::Vec3b::all(60);
  for (int y = 0; y < graph_paper.rows; y += 91) graph_paper.rowRange(y, y + 3) = cv::Vec3b::all(60);
  const Named<cv::Mat> pictures{{"shows 0", cv::Mat3b::zeros(1, 1)},
                                {"shows 0", cv::Mat3b(720, 1280, cv::Vec3b::all(255))},
                                {"not the shape of a screen", cv::Mat3b::zeros(1, 4000)},
                                {"no grid", noise},
                                {"do not meet", graph_paper}};
  for (const auto& [reason, pixels] : pictures) {
    const Result result = perspective().run(Value::of(Image{pixels}));
    EXPECT_EQ(result.status, Status::no_result) << reason;
    EXPECT_THAT(result.reason, HasSubstr(reason));
  }
}

TEST(Perspective, EveryStepCanBeSeen) {
  const Image input = sample();
  const Result result = perspective().run({.inputs = {{"screenshot", Value::of(input)}}, .keep_all = true});
  ASSERT_EQ(result.status, Status::ok);
  for (const StageRun& stage : result.stages) {
    for (const auto& [port, value] : stage.outputs) {
      if (value.type().name == Explainer::type_name) continue;  // it is asked, and not looked at
      EXPECT_TRUE(value.type().paint != nullptr || value.type().picture != nullptr) << stage.name;
      EXPECT_FALSE(Json(value).is_null()) << stage.name;
    }
  }
}

TEST(Perspective, RefusesARangeThatRunsBackwards) {
  EXPECT_THAT([] { perspective({"inner_height=[222, 150]"}); },
              testing::ThrowsMessage<PipelineError>(HasSubstr("\"height\" runs backwards")));
}

TEST(Perspective, SurvivesItsLoosestAndTightestSettings) {
  const std::vector<std::string> loosest{"inner_height=[0, 255]",
                                         "inner_peaks.distance=1",
                                         "inner_peaks.width=[0, 10000]",
                                         "prominence=0",
                                         "inner_votes=2",
                                         "border_votes=2",
                                         "tilt=45",
                                         "grouped.gap=0",
                                         "vanishing.x=[-10000, 10000]",
                                         "vanishing.y=[-100000, -100]",
                                         "vanishing.tolerance=45",
                                         "distant.distance=[500, 100000]",
                                         "pitch=[10, 1000]",
                                         "cleansed.tolerance=50",
                                         "cleansed.least_share=0"};
  std::vector<std::vector<std::string>> trials{loosest};
  for (const char* tightest :
       {"scaled.reference=[1, 1]", "cropped.margins={left: 1279, top: 719}", "inner_peaks.distance=1000",
        "inner_peaks.wlen=2", "inner_peaks.width=[0, 0]", "prominence=255", "inner_votes=10000", "tilt=0",
        "grouped.gap=100", "vanishing.y=[-100, -100]", "vanishing.tolerance=0", "distant.distance=[500, 500]",
        "pitch=[10, 10]", "pitch=[1000, 1000]", "cleansed.tolerance=0.1"}) {
    trials.push_back({tightest});
  }
  const Value input = Value::of(sample());
  for (const std::vector<std::string>& settings : trials) {
    const Result result = perspective(settings).run({.inputs = {{"screenshot", input}}, .outputs = {"cells"}});
    EXPECT_NE(result.status, Status::error) << settings.front() << ": " << result.reason;
  }
}

}  // namespace
}  // namespace mapsight::test
