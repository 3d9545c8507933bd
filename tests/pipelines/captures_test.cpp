// auto.yaml on screenshots as bots really capture them. docs/reference/captures.md has the figures that these hold.

#include "support/captures.hpp"

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/pictures.hpp>
#include <mapsight/types/capture.hpp>

#include "support/grid.hpp"
#include "support/painter.hpp"
#include "support/score.hpp"

namespace mapsight::test {
namespace {

Result read(const cv::Mat& picture) { return auto_pipeline().run(Value::of(Image{picture})); }

cv::Mat sample() { return read_picture(source_path("samples/azurlane/7-2.png")).pixels; }

/// The captures of one screenshot that must be read, by kind.
Named<Altered> readable_captures(const cv::Mat& picture, cv::RNG& random) {
  const std::vector<Altered> turned = turned_every_way(picture);
  cv::Mat swapped;
  cv::cvtColor(picture, swapped, cv::COLOR_BGR2RGB);
  return {{"turned right", turned[0]},
          {"half turned", turned[1]},
          {"turned left", turned[2]},
          {"flipped", turned[3]},
          {"squeezed", stretched(picture, random.uniform(0.75, 0.95))},
          {"widened", stretched(picture, random.uniform(1.05, 1.33))},
          {"night light", toned(picture, {0.52, 0.76, 1})},
          {"low gamma", toned(picture, cv::Vec3d::all(1), random.uniform(0.6, 0.9))},
          {"high gamma", toned(picture, cv::Vec3d::all(1), random.uniform(1.1, 1.6))},
          {"washed out", toned(desaturated(picture, 0.7), cv::Vec3d::all(0.7), 0.8, 0.15)},
          {"desktop", on_desktop(picture, random)},
          {"swapped", {swapped}}};
}

/// What many runs got wrong without saying so.
struct SilentFaults {
  int frames = 0;
  int wrong_frames = 0;  ///< with a fault that the clean frame has not, status ok and no warning
  int cells = 0;
  int surely_empty = 0;  ///< objects read as empty with a confidence of 0.9 or more

  void add(const Label& label, const Result& result, const Score& clean) {
    ++frames;
    if (result.status != Status::ok) return;
    wrong_frames +=
        static_cast<int>(result.warnings.empty() && judge(label, result).faults.size() > clean.faults.size());
    const View& view = result.get<View>("view");
    cells += static_cast<int>(view.cells.size());
    for (const auto& [tile, code] : label.objects) {
      const cv::Point2d place =
          project(view.lattice.homography.inv() * label.homography, {tile.first + 0.5, tile.second + 0.5});
      const ViewCell* cell = view.find(cvFloor(place.x), cvFloor(place.y));
      const bool object = code != "++" && code != "==" && !label.unsure.contains(tile);
      surely_empty += static_cast<int>(object && cell != nullptr && cell->code == "--" && cell->confidence >= 0.9);
    }
  }
};

Label moved_by(Label label, const cv::Matx33d& moved) {
  label.homography = moved * label.homography;
  return label;
}

TEST(RealCaptures, AreReadAsTheCleanFramesAreOrSayThatTheyCannotBe) {
  SKIP_WITHOUT_DATA();
  cv::RNG random(15);
  Score clean;
  std::map<std::string, Score> scores;
  SilentFaults silent;
  int clean_warnings = 0;
  int grey_grids = 0;
  int tears_noticed = 0;
  for (const Label& label : labels()) {
    if (label.group != "current") continue;
    const cv::Mat picture = screenshot(label.file).pixels;
    const Result as_taken = read(picture);
    const Score taken = judge(label, as_taken);
    clean += taken;
    clean_warnings += static_cast<int>(!as_taken.warnings.empty());
    for (const auto& [kind, capture] : readable_captures(picture, random)) {
      const Result result = read(capture.pixels);
      scores[kind] += judge(moved_by(label, capture.moved), result);
      silent.add(moved_by(label, capture.moved), result, taken);
      if (kind == "swapped") {
        EXPECT_THAT(result.warnings, testing::Contains(testing::HasSubstr("red and blue"))) << label.file;
      }
      if (kind == "desktop")
        grey_grids += judge(moved_by(label, capture.moved), read(desaturated(capture.pixels, 0))).grid;
    }
    EXPECT_EQ(read(toned(picture, cv::Vec3d::all(random.uniform(0.1, 0.25))).pixels).cause(), "dark") << label.file;
    const int shift = picture.rows * random.uniform(12, 60) / 720;
    const Result tear = read(torn(picture, picture.rows * random.uniform(30, 70) / 100, shift).pixels);
    tears_noticed += static_cast<int>(tear.status == Status::no_result);
    silent.add(label, tear, taken);
  }

  std::cout << "clean: " << clean << "\ngrey desktops with the right grid: " << grey_grids
            << "\ntears refused: " << tears_noticed << "\nsilently wrong: " << silent.wrong_frames << " of "
            << silent.frames << " frames, " << silent.surely_empty << " of " << silent.cells << " cells\n";
  for (const auto& [kind, score] : scores) {
    std::cout << kind << ": " << score << '\n';
    if (kind == "swapped") continue;                               // with no icons in sight it is only warned of
    const double allowed_loss = kind == "squeezed" ? 0.03 : 0.01;  // one object more than is measured
    EXPECT_GE(score.recall(), clean.recall() - allowed_loss) << kind;
    EXPECT_GE(score.precision(), clean.precision() - allowed_loss) << kind;
  }
  EXPECT_LE(clean_warnings, 1);
  EXPECT_GE(grey_grids, 28);
  EXPECT_GE(tears_noticed, 26);
  EXPECT_LE(silent.wrong_frames, 5);  // measured: 3 of 390
  EXPECT_LE(silent.surely_empty, 1);  // measured: none of 17,694
}

TEST(RealCaptures, ATearIsRefusedThoughTheColumnsLineUp) {
  SKIP_WITHOUT_DATA();
  cv::RNG random(4);
  int refused = 0;
  for (const Label& label : labels()) {
    if (label.group != "current") continue;
    const cv::Mat picture = screenshot(label.file).pixels;
    const int row = picture.rows * random.uniform(30, 70) / 100;
    const double rows = random.uniform(0.13, 0.66);
    const Altered tear = torn_along(picture, row, label.homography, random.uniform(0, 2) == 0 ? rows : -rows);
    refused += static_cast<int>(auto_pipeline().run(grid_request(tear.pixels)).status == Status::no_result);
  }
  std::cout << "tears along the columns refused: " << refused << " of 30\n";
  EXPECT_GE(refused, 25);
}

TEST(RealCaptures, WhatIsNoMapIsRefusedInEveryOrientation) {
  SKIP_WITHOUT_DATA();
  int pictures = 0;
  for (const char* folder : {"azurlane/not-maps", "azurlane/more-not-maps"}) {
    for (const auto& file : std::filesystem::directory_iterator(data_path(folder))) {
      ++pictures;
      const cv::Mat picture = read_picture(file.path()).pixels;
      EXPECT_THAT(read(picture).cause(), testing::AnyOf("no_map", "dialog")) << file.path().string();
      for (const Altered& turned : turned_every_way(picture)) {
        EXPECT_EQ(read(turned.pixels).status, Status::no_result) << file.path().string();
      }
    }
  }
  EXPECT_EQ(pictures, 19);
}

/// The same codes on the same cells, whose corners are where `moved` takes them.
void expect_same_view(const View& expected, const Result& result, const cv::Matx33d& moved) {
  const View& view = result.get<View>("view");
  ASSERT_EQ(view.cells.size(), expected.cells.size());
  for (const ViewCell& cell : expected.cells) {
    const ViewCell* found = view.find(cell.col, cell.row);
    ASSERT_NE(found, nullptr);
    EXPECT_EQ(found->code, cell.code) << cell.col << ',' << cell.row;
    EXPECT_LT(cv::norm(found->corners[0] - project(moved, cell.corners[0])), 2);
    EXPECT_LT(cv::norm(found->corners[0] - project(view.lattice.homography, cv::Point2d(cell.col, cell.row))), 0.01);
  }
  EXPECT_LT(cv::norm(view.middle() - project(moved, expected.middle())), 2);
}

cv::Point2d switch_button(const Result& result) {
  const cv::Rect2d area = std::ranges::find(result.get<Regions>("hud").all, "switch button", &Region::name)->area;
  return (area.tl() + area.br()) / 2;
}

TEST(Captures, TheViewAndTheHudAreInThePixelsOfTheInput) {
  const cv::Mat picture = sample();
  const auto run = [](const cv::Mat& input) {
    return auto_pipeline().run({.inputs = {{"screenshot", Value::of(Image{input})}}, .outputs = {"view", "hud"}});
  };
  const Result plain = run(picture);
  cv::RNG random(2);
  std::vector<Altered> captures = turned_every_way(picture);
  captures.insert(captures.end(), {stretched(picture, 0.8), stretched(picture, 1.25), on_desktop(picture, random)});
  for (const Altered& capture : captures) {
    SCOPED_TRACE(capture.moved);
    const Result result = run(capture.pixels);
    expect_same_view(plain.get<View>("view"), result, capture.moved);
    EXPECT_EQ(result.get<View>("view").lattice.picture, capture.pixels.size());
    EXPECT_LT(cv::norm(switch_button(result) - project(capture.moved, switch_button(plain))), 5);
  }
}

TEST(Captures, WithNoHudTheCropAndTheOrientationCanBeStated) {
  render::Scene scene = render::random_scene(painter().art(), 3);
  scene.hud = false;
  scene.size = {1280, 720};
  const cv::Mat picture = painter().draw(scene);
  cv::Mat desktop(1500, 1000, CV_8UC3);
  cv::RNG(1).fill(desktop, cv::RNG::UNIFORM, 0, 256);
  const Altered turned = turned_every_way(picture)[0];
  turned.pixels.copyTo(desktop(cv::Rect(100, 50, 720, 1280)));
  const auto told = [&](const std::string& crop) {
    return Pipeline::load("azurlane/auto", {.settings = {"orientation=turned_right", "crop=" + crop}})
        .run(Value::of(Image{desktop}));
  };
  expect_same_view(read(picture).get<View>("view"), told("[100, 50, 720, 1280]"),
                   cv::Matx33d(1, 0, 100, 0, 1, 50, 0, 0, 1) * turned.moved);
  EXPECT_THAT(told("[900, 50, 720, 1280]").reason, testing::HasSubstr("not within the picture, which is 1000x1500"));
}

TEST(Captures, ASequenceFollowsAPhoneThatIsTurnedOver) {
  const cv::Mat picture = sample();
  const Altered turned = turned_every_way(picture)[1];
  Sequence sequence(auto_pipeline());
  const Result first = sequence.run(Value::of(Image{picture}));
  const Result second = sequence.run(Value::of(Image{turned.pixels}));
  expect_same_view(first.get<View>("view"), second, turned.moved);
  EXPECT_TRUE(second.get<View>("view").lattice.tracked);
}

TEST(Captures, AFadeAndATearHaveTheirCauses) {
  EXPECT_EQ(read(sample() / 3).cause(), "dark");
  EXPECT_EQ(read(torn(sample(), 380, 40).pixels).cause(), "torn");
  const cv::Matx33d tiles = read(sample()).get<View>("view").lattice.homography;
  for (const double rows : {-0.5, -0.2, 0.3, 0.5}) {
    for (const int row : {250, 340, 430}) {
      EXPECT_EQ(read(torn_along(sample(), row, tiles, rows).pixels).cause(), "torn") << rows << " at " << row;
    }
  }
  EXPECT_EQ(read(sample() * 0.6).cause(), "");
}

TEST(Captures, TheIconsOutweighEdgesThatLookLikeAFlippedHuds) {
  cv::Mat picture = sample();
  const cv::Mat flipped = turned_every_way(picture)[3].pixels;
  picture(cv::Rect(123, 30, 500, 40)) = cv::Scalar::all(30);
  for (const cv::Rect part : {cv::Rect(0, 0, 130, 720), cv::Rect(0, 650, 640, 70)}) flipped(part).copyTo(picture(part));
  const auto is_left_as_it_came = [&] {
    const Result result =
        auto_pipeline().run({.inputs = {{"screenshot", Value::of(Image{picture})}}, .outputs = {"upright.capture"}});
    return result.get<Capture>("upright.capture").to_input == cv::Matx33d::eye();
  };
  ASSERT_FALSE(is_left_as_it_came());
  picture(cv::Rect(772, 19, 37, 37)) = cv::Scalar(73, 182, 239);
  picture(cv::Rect(986, 21, 33, 33)) = cv::Scalar(105, 64, 239);
  EXPECT_TRUE(is_left_as_it_came());
}

TEST(Captures, CellsUnderAnotherProgramsWindowAreHidden) {
  const View plain = read(sample()).get<View>("view");
  // In the open, in the middle, off the side of the screen, and over a whole border.
  for (const cv::Rect window : {cv::Rect(790, 290, 280, 180), cv::Rect(540, 420, 230, 170), cv::Rect(0, 300, 480, 200),
                                cv::Rect(930, 130, 320, 480)}) {
    for (const double shade : {30, 243}) {
      SCOPED_TRACE(testing::PrintToString(window) + " of shade " + std::to_string(shade));
      cv::Mat picture = sample();
      picture(window) = cv::Scalar::all(shade);
      cv::putText(picture, "Connected", window.tl() + cv::Point(16, 50), cv::FONT_HERSHEY_SIMPLEX, 1,
                  cv::Scalar::all(128), 2);
      const View view = read(picture).get<View>("view");
      int covered = 0;
      for (const ViewCell& cell : view.cells) {
        const bool under = window.contains(project(view.lattice.homography, {cell.col + 0.3, cell.row + 0.3})) &&
                           window.contains(project(view.lattice.homography, {cell.col + 0.9, cell.row + 0.9}));
        covered += static_cast<int>(under);
        EXPECT_TRUE(!under || cell.hidden) << cell.col << ',' << cell.row;
      }
      EXPECT_GT(covered, 0);
      EXPECT_EQ(view.lattice.borders.right.line.value_or(*plain.lattice.borders.right.line),
                plain.lattice.borders.right.line);
    }
  }
}

TEST(Captures, ATiledFloorAtTheGamesTiltGetsAWarning) {
  const cv::Matx33d tiles = read(sample()).get<View>("view").lattice.homography;
  cv::Mat floor(720, 1280, CV_8UC3, {190, 205, 215});
  for (int line = -10; line < 20; ++line) {
    const auto draw = [&](cv::Point2d from, cv::Point2d to) {
      cv::line(floor, project(tiles, from), project(tiles, to), {120, 130, 135}, 2, cv::LINE_AA);
    };
    draw(cv::Point2d(line, -4), cv::Point2d(line, 8));
    if (line < 8) draw(cv::Point2d(-10, line), cv::Point2d(20, line));
  }
  EXPECT_THAT(read(floor).warnings, testing::ElementsAre(testing::HasSubstr("may be no map")));
}

}  // namespace
}  // namespace mapsight::test
