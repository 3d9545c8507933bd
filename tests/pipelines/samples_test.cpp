#include <gtest/gtest.h>

#include <mapsight/grid_text.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/core.hpp>

#include "support/paths.hpp"

namespace mapsight {
namespace {

using test::source_path;

struct Sample {
  std::string name;
  Image saved;
  Image drawn;
  View truth;
};

/// Every NAME.png under a folder that has a NAME.scene.yaml beside it.
std::vector<Sample> samples_in(const std::string& folder, const std::string& art) {
  const Pipeline render = Pipeline::load(source_path(art));
  std::vector<Sample> samples;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    if (!entry.path().string().ends_with(".scene.yaml")) continue;
    const auto picture = std::filesystem::path(entry).replace_extension().replace_extension(".png");
    const Result result =
        render.run({.inputs = {{"scene", read_input(render.inputs()[0], entry)}}, .outputs = {"board.png", "truth"}});
    samples.push_back(
        {picture.string(), read_picture(picture), result.get<Image>("board.png"), result.get<View>("truth")});
  }
  EXPECT_FALSE(samples.empty()) << folder;
  return samples;
}

std::vector<Sample> azurlane_samples() { return samples_in("samples/azurlane", "pipelines/azurlane/render.yaml"); }

TEST(Samples, AreWhatTheirScenesDraw) {
  constexpr double rounding = 4;  // grey levels: OpenCV's resampling differs a little between processors
  for (const auto& samples : {azurlane_samples(), samples_in("samples/topdown", "samples/topdown/render.yaml")}) {
    for (const Sample& sample : samples) {
      ASSERT_EQ(sample.saved.pixels.size(), sample.drawn.pixels.size()) << sample.name;
      EXPECT_LE(cv::norm(sample.saved.pixels, sample.drawn.pixels, cv::NORM_INF), rounding)
          << sample.name << " is stale; run samples/redraw";
    }
  }
}

/// Readers need not tell land or a wreck from open sea.
std::string object_of(const ViewCell& cell) { return cell.code == "++" || cell.code == "==" ? "--" : cell.code; }

class ReadingSamples : public testing::TestWithParam<const char*> {};

TEST_P(ReadingSamples, GivesTheirTruth) {
  const Pipeline reader = Pipeline::load(source_path(std::string("pipelines/azurlane/") + GetParam() + ".yaml"));
  for (const Sample& sample : azurlane_samples()) {
    SCOPED_TRACE(sample.name);
    const Result result = reader.run(Value::of(sample.saved));
    const View& view = result.get<View>("view");
    ASSERT_EQ(view.cells.size(), sample.truth.cells.size()) << to_text(view);
    for (const ViewCell& truth : sample.truth.cells) {
      const ViewCell* cell = view.find(truth.col, truth.row);
      SCOPED_TRACE(cell_name({truth.col, truth.row}));
      ASSERT_NE(cell, nullptr);
      EXPECT_EQ(object_of(*cell), object_of(truth));
      EXPECT_LT(cv::norm(cell->corners[0] - truth.corners[0]), 6);  // px, as the score on real frames allows
    }
    for (const auto side : {&Sides<Border>::left, &Sides<Border>::right, &Sides<Border>::top, &Sides<Border>::bottom}) {
      const Border& truth = sample.truth.lattice.borders.*side;
      if (truth.confidence < 1) continue;
      EXPECT_EQ((view.lattice.borders.*side).line, truth.line);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Samples, ReadingSamples, testing::Values("auto", "perspective"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace mapsight
