// The reading of cells by auto.yaml, on real screenshots. docs/cells.md has the figures that these hold.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/core.hpp>

#include "support/paths.hpp"
#include "support/perturb.hpp"
#include "support/score.hpp"

namespace mapsight::test {
namespace {

const Pipeline& reader() {
  static const Pipeline pipeline = Pipeline::load(source_path("pipelines/azurlane/auto.yaml"));
  return pipeline;
}

struct GroupScores {
  Score current;
  Score all;

  void add(const Label& label, const Image& image) {
    const Score score = judge(rescaled(label, image.pixels.size()), reader().run(Value::of(image)));
    all += score;
    if (label.group == "current") current += score;
  }
};

TEST(RealCells, ScoresHoldAsTakenAndUnderEveryPerturbation) {
  SKIP_WITHOUT_DATA();
  GroupScores taken;
  std::map<Perturbation, GroupScores> perturbed;
  unsigned seed = 0;
  for (const Label& label : labels()) {
    if (!label.score_objects) continue;
    const Image image = screenshot(label.file);
    taken.add(label, image);
    for (const Perturbation kind : all_perturbations) perturbed[kind].add(label, perturb(image, kind, ++seed));
  }

  std::cout << "current: " << taken.current << "\nall: " << taken.all << '\n';
  EXPECT_GE(taken.current.recall(), 0.99);
  EXPECT_GE(taken.current.precision(), 0.99);
  EXPECT_GE(taken.current.hull(), 0.92);
  EXPECT_GE(taken.all.recall(), 0.98);
  EXPECT_GE(taken.all.precision(), 0.98);
  EXPECT_GE(taken.all.outer(), 0.86);

  constexpr double allowed_loss = 0.03;
  for (const auto& [kind, scores] : perturbed) {
    SCOPED_TRACE(to_string(kind));
    std::cout << to_string(kind) << ", current: " << scores.current << "\nall: " << scores.all << '\n';
    EXPECT_GE(scores.current.recall(), taken.current.recall() - allowed_loss);
    EXPECT_GE(scores.current.precision(), taken.current.precision() - allowed_loss);
    EXPECT_GE(scores.current.hull(), taken.current.hull() - allowed_loss);
    EXPECT_GE(scores.all.recall(), taken.all.recall() - allowed_loss);
    EXPECT_GE(scores.all.precision(), taken.all.precision() - allowed_loss);
    EXPECT_GE(scores.all.outer(), taken.all.outer() - allowed_loss);
  }
}

/// The cell of a real frame that lies on a tile of its label.
ViewCell cell_on(const std::string& file, Tile tile) {
  const Result result = reader().run(Value::of(screenshot(file)));
  const View& view = result.get<View>("view");
  const cv::Point2d centre = project(label_of(file).homography, {tile.first + 0.5, tile.second + 0.5});
  const cv::Point2d place = project(view.lattice.homography.inv(), centre);
  const ViewCell* cell = view.find(cvFloor(place.x), cvFloor(place.y));
  return cell != nullptr ? *cell : ViewCell{};
}

TEST(RealCells, ADivedSubmarineIsNotAlsoAFleetOneRowNearer) {
  SKIP_WITHOUT_DATA();
  EXPECT_EQ(cell_on("current-04.png", {8, 6}).code, "ss");
  EXPECT_EQ(cell_on("current-04.png", {8, 7}).code, "--");
}

TEST(RealCells, ADestinationsArrowIsNoFleet) {
  SKIP_WITHOUT_DATA();
  EXPECT_EQ(cell_on("current-17.png", {6, 3}).code, "2C");
  EXPECT_EQ(cell_on("current-17.png", {6, 5}).code, "--");
}

TEST(RealCells, ARedFrameIsASirenOnlyWithAFigureInIt) {
  SKIP_WITHOUT_DATA();
  EXPECT_EQ(cell_on("current-05.png", {7, 5}).code, "SI");
  EXPECT_EQ(cell_on("current-18.png", {3, 5}).code, "--");  // in a submarine's range
  EXPECT_EQ(cell_on("current-18.png", {7, 7}).code, "--");  // the same, with a wreck
}

TEST(RealCells, WhatIsBehindAFleetIsHiddenAndNotSurelyEmpty) {
  SKIP_WITHOUT_DATA();
  const ViewCell behind = cell_on("current-01.png", {5, 5});
  EXPECT_TRUE(behind.hidden);
  EXPECT_LE(behind.confidence, 0.25);
  EXPECT_FALSE(cell_on("current-01.png", {7, 5}).hidden);
}

}  // namespace
}  // namespace mapsight::test
