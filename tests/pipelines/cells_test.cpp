// The reading of cells by auto.yaml, on real screenshots. docs/reference/cells.md has the figures that these hold.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/node.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/imgproc.hpp>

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
  EXPECT_GE(taken.all.outer(), 0.86);  // a level with its ship under the HUD may be a boss's, and is left unnamed

  constexpr double one_object = 0.01;
  constexpr double allowed_loss = 0.03;
  for (const auto& [kind, scores] : perturbed) {
    SCOPED_TRACE(to_string(kind));
    std::cout << to_string(kind) << ", current: " << scores.current << "\nall: " << scores.all << '\n';
    EXPECT_GE(scores.current.recall(), taken.current.recall() - one_object);
    EXPECT_GE(scores.current.precision(), taken.current.precision() - one_object);
    EXPECT_GE(scores.current.hull(), taken.current.hull() - allowed_loss);
    EXPECT_GE(scores.all.recall(), taken.all.recall() - one_object);
    EXPECT_GE(scores.all.precision(), taken.all.precision() - one_object);
    EXPECT_GE(scores.all.outer(), taken.all.outer() - allowed_loss);
  }
}

TEST(RealCells, ALargeFrameIsReadFromAReducedCopyAndReportedInItsOwnPixels) {
  SKIP_WITHOUT_DATA();
  for (const auto& [file, height] : {std::pair("current-01.png", 1440), {"current-20.png", 2160}}) {
    const Image large = with_height(screenshot(file), height);
    const Result result =
        reader().run({.inputs = {{"screenshot", Value::of(large)}}, .outputs = {"view", "cells", "shells"}});
    const Score score = judge(rescaled(label_of(file), large.pixels.size()), result);
    EXPECT_EQ(score.perfect, 1) << score;

    const auto& cells = result.get<Cells>("cells");
    EXPECT_EQ(cells.image.pixels.rows, height);
    EXPECT_EQ(cells.coarse().image.pixels.rows, 720);
    const std::vector<Sighting>& seen = result.get<Evidence>("shells").sightings;
    ASSERT_FALSE(seen.empty());
    const Sighting shells = std::ranges::max(seen, {}, &Sighting::score);
    const cv::Rect2d place = cells.find(shells.col, shells.row)->locate({.x = {-1.4, -0.3}, .y = {-2.3, -1.4}});
    EXPECT_TRUE(place.contains((shells.area.tl() + shells.area.br()) / 2)) << shells.area;
  }
}

/// All that a bot acts on: each cell's code and whether it is hidden, the borders, and the game's state.
std::string codes_of(const Result& result) {
  if (result.status != Status::ok) return result.cause();
  const View& view = result.get<View>("view");
  std::string text = to_text(view);
  for (const ViewCell& cell : view.cells) text += cell.hidden ? 'x' : '.';
  return text;
}

TEST(RealCells, ASequenceGivesTheCodesOfAColdReading) {
  SKIP_WITHOUT_DATA();
  Sequence sequence(reader());
  int tracked = 0;
  unsigned seed = 0;
  const auto compare = [&](const std::string& file) {
    // Each frame follows another scene, and then itself, and is then followed by its own with fresh noise.
    const Image image = screenshot(file);
    for (const Image& frame : {image, image, perturb(image, Perturbation::noise, ++seed)}) {
      const Result result = sequence.run(Value::of(frame));
      EXPECT_EQ(codes_of(result), codes_of(reader().run(Value::of(frame)))) << file;
      tracked += static_cast<int>(result.status == Status::ok && result.get<View>("view").lattice.tracked);
    }
  };
  for (const Label& label : labels()) compare(label.file);
  for (const std::string& file : not_maps()) compare(file);
  EXPECT_GE(tracked, 100);
}

/// By what is truly on a tile, the share of the tiles that read as each code. A hidden `--` is counted as "hidden".
class Shares {
 public:
  void add(const std::string& kind, const ViewCell& cell) {
    read_[kind].push_back(cell.code == "--" && cell.hidden ? "hidden" : cell.code);
  }
  [[nodiscard]] double of(const std::string& kind, const std::string& code) const {
    const std::vector<std::string>& codes = read_.at(kind);
    return static_cast<double>(std::ranges::count(codes, code)) / static_cast<double>(codes.size());
  }

 private:
  std::map<std::string, std::vector<std::string>> read_;
};

TEST(RealCells, LandAndObjectsAreSeldomEmptyAndWaterIsSeldomUnnamed) {
  SKIP_WITHOUT_DATA();
  const Node maps = read_yaml(data_path("azurlane/campaign.json"));
  Shares shares;
  for (const Label& label : labels()) {
    if (!label.a1) continue;
    const Result result = reader().run(Value::of(screenshot(label.file)));
    const std::vector<Node>& layout = maps.find(label.map)->find("layout")->items;
    for (const ViewCell& cell : result.get<View>("view").cells) {
      const cv::Point2d place = project(label.homography.inv(), (cell.corners[0] + cell.corners[2]) / 2);
      const Tile tile{cvFloor(place.x), cvFloor(place.y)};
      if (std::ranges::count(label.required, tile) == 0 || label.unsure.contains(tile)) continue;
      const std::string& row = layout.at(tile.second - label.a1->second).text;
      const bool land = row.substr(std::size_t{3} * (tile.first - label.a1->first), 2) == "++";
      shares.add(label.objects.contains(tile) ? "object" : land ? "land" : "water", cell);
    }
  }
  EXPECT_GE(shares.of("land", "++"), 0.8);
  EXPECT_LE(shares.of("land", "--"), 0.04);
  EXPECT_EQ(shares.of("object", "--"), 0);
  EXPECT_LE(shares.of("water", "??"), 0.02);
  EXPECT_LE(shares.of("water", "++"), 0.01);
}

/// The cell that lies on a tile of a real frame's label, in `image`, a retouched copy of that frame.
ViewCell cell_on(const std::string& file, Tile tile, Image image) {
  const Result result = reader().run(Value::of(std::move(image)));
  const View& view = result.get<View>("view");
  const cv::Point2d centre = project(label_of(file).homography, {tile.first + 0.5, tile.second + 0.5});
  const cv::Point2d place = project(view.lattice.homography.inv(), centre);
  const ViewCell* cell = view.find(cvFloor(place.x), cvFloor(place.y));
  return cell != nullptr ? *cell : ViewCell{};
}

ViewCell cell_on(const std::string& file, Tile tile) { return cell_on(file, tile, screenshot(file)); }

/// A frame with the middle of a tile tinted as a submarine's range tints a ship.
Image tinted(const std::string& file, Tile tile, double green_and_blue) {
  const cv::Matx33d& tiles = label_of(file).homography;
  const cv::Point2d corner(tile.first, tile.second);
  Image image{.pixels = screenshot(file).pixels.clone()};
  cv::Mat ship = image.pixels(
      cv::Rect{project(tiles, corner + cv::Point2d{0.15, 0.1}), project(tiles, corner + cv::Point2d{0.85, 0.75})});
  cv::multiply(ship, cv::Scalar{green_and_blue, green_and_blue, 1}, ship);
  return image;
}

TEST(RealCells, AShipKeepsItsHullInASubmarinesRange) {
  SKIP_WITHOUT_DATA();
  for (const double tint : {0.6, 0.8}) {
    const auto code = [tint](const std::string& file, Tile tile) {
      return cell_on(file, tile, tinted(file, tile, tint)).code;
    };
    EXPECT_EQ(code("current-01.png", {4, 7}), "1L") << tint;
    EXPECT_EQ(code("current-01.png", {9, 5}), "3M") << tint;
    EXPECT_EQ(code("current-07.png", {10, 4}), "3C") << tint;
    EXPECT_EQ(code("current-17.png", {9, 4}), "3T") << tint;
  }
}

TEST(RealCells, ABadgeIsReadThoughItsShipIsBelowThePicture) {
  SKIP_WITHOUT_DATA();
  EXPECT_THAT(cell_on("current-01.png", {8, 8}).code, testing::StartsWith("2"));
}

TEST(RealCells, ADivedSubmarineIsNotAlsoAFleetOneRowNearer) {
  SKIP_WITHOUT_DATA();
  EXPECT_EQ(cell_on("current-04.png", {8, 6}).code, "ss");
  EXPECT_THAT(cell_on("current-04.png", {8, 7}).code, testing::AnyOf("--", "??"));  // a digit is printed on it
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

/// A frame with the badge and the superstructure of a real 3M laid on a tile.
Image with_ship(const std::string& file, Tile tile) {
  const auto area = [](const std::string& frame, Tile on, cv::Rect2d part) {
    const cv::Matx33d& tiles = label_of(frame).homography;
    const cv::Point2d centre = project(tiles, {on.first + 0.5, on.second + 0.5});
    const double half_width = project(tiles, {on.first + 1.0, on.second + 0.5}).x - centre.x;
    return cv::Rect{centre + part.tl() * half_width, centre + part.br() * half_width};
  };
  const Image source = screenshot("current-01.png");
  Image image{.pixels = screenshot(file).pixels.clone()};
  for (const cv::Rect2d part : {cv::Rect2d{-1.1, -1.3, 0.66, 0.66}, {-0.2, -0.9, 1, 1.2}}) {
    cv::Mat target = image.pixels(area(file, tile, part));
    cv::resize(source.pixels(area("current-01.png", {9, 5}, part)), target, target.size());
  }
  return image;
}

TEST(RealCells, ABossOrASirenIsReadBehindAShip) {
  SKIP_WITHOUT_DATA();
  const auto code = [](const std::string& file, Tile tile) {
    return cell_on(file, tile, with_ship(file, {tile.first, tile.second + 1})).code;
  };
  EXPECT_EQ(code("current-10.png", {6, 5}), "BO");
  EXPECT_EQ(code("current-23.png", {7, 5}), "SI");
  EXPECT_EQ(code("current-24.png", {9, 6}), "SI");
  EXPECT_EQ(code("current-18.png", {3, 5}), "--");  // in a submarine's range
}

TEST(RealCells, ASirenThatNoRuleNamesIsNotEmpty) {
  SKIP_WITHOUT_DATA();
  const ViewCell moving = cell_on("current-03.png", {6, 6});  // it has no frame, and a label lies over it
  EXPECT_THAT(moving.code, testing::AnyOf("SI", "??"));
  EXPECT_EQ(cell_on("current-01.png", {7, 5}).confidence, 1);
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
