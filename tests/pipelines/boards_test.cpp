// boards/any, on boards that we draw and on real pictures.

#include <gmock/gmock.h>

#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

#include "support/board_samples.hpp"
#include "support/paths.hpp"

namespace mapsight::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Result find_board(const cv::Mat& picture, std::vector<std::string> settings = {}) {
  return Pipeline::load("boards/any", {.settings = std::move(settings)})
      .run({.inputs = {{"picture", Value::of(Image{picture})}}, .outputs = {"view", "cells"}});
}

std::string points_for(const BoardScene& scene) {
  return scene.style == BoardStyle::stones ? "points=true" : "points=false";
}

double error_of(const BoardScene& scene, const Result& result) {
  return result.status == Status::ok ? corner_error(scene, result.get<View>("view").lattice) : HUGE_VAL;
}

double error_on(const BoardScene& scene, const cv::Mat3b& background = {}) {
  return error_of(scene, find_board(draw_board(scene, background), {points_for(scene)}));
}

TEST(AnyBoard, ReadsItsSamples) {
  for (const auto& [name, scene] : board_samples()) {
    const Image picture = read_picture(source_path("samples/boards/" + name + ".png"));
    EXPECT_LT(error_of(scene, find_board(picture.pixels, {points_for(scene)})), 0.05) << name;
  }
}

TEST(AnyBoard, FindsEveryStyleUnderRandomCameras) {
  for (unsigned seed = 0; seed < 4 * board_styles; ++seed) EXPECT_LT(error_on(random_board(seed)), 0.05) << seed;
}

TEST(AnyBoard, FindsThreeToFiftyCellsASide) {
  EXPECT_LT(error_on(posed(BoardStyle::dark_seams, {3, 3})), 0.05);
  BoardScene large = posed(BoardStyle::dark_seams, {50, 50}, {}, {20, 20, 960, 960});
  large.picture = {1000, 1000};
  EXPECT_LT(error_on(large), 0.05);
}

TEST(AnyBoard, FindsASmallBoardOnAPageOfText) {
  const BoardScene scene = posed(BoardStyle::chequered, {8, 8}, {}, {500, 700, 140, 140});
  EXPECT_LT(error_on(scene, draw_text_page({850, 1100}, 22, 1)), 0.05);
}

TEST(AnyBoard, FindsABoardWhoseHorizonIsInThePicture) {
  const BoardScene scene = posed(BoardStyle::light_seams, {6, 6}, {.slant = 55, .distance = 1.3}, {150, 290, 340, 170});
  ASSERT_GT(vanishing_point(scene.homography)->y, 0);
  const Result result = find_board(draw_board(scene));
  ASSERT_LT(error_of(scene, result), 0.05);
  EXPECT_EQ(result.get<View>("view").cells.size(), 36U);
}

TEST(AnyBoard, NumbersCellsFromThePicturesTopLeft) {
  for (const double roll : {0.0, 30.0, 100.0, 190.0, 250.0}) {
    const Result result = find_board(draw_board(posed(BoardStyle::tiles, {7, 5}, {.roll = roll})));
    const View& view = result.get<View>("view");
    EXPECT_EQ(view.columns, roll == 100 || roll == 250 ? 5 : 7) << roll;
    const auto [a, b, c, d] = view.find(0, 0)->corners;
    EXPECT_GT(b.x - a.x, std::abs(b.y - a.y)) << roll;
    EXPECT_GT(d.y - a.y, std::abs(d.x - a.x)) << roll;
  }
}

TEST(AnyBoard, PutsCellsOnCrossingsOnlyWhenAsked) {
  const cv::Mat3b picture = draw_board(posed(BoardStyle::stones, {9, 9}));
  EXPECT_EQ(find_board(picture, {"points=true"}).get<View>("view").columns, 9);
  EXPECT_EQ(find_board(picture).get<View>("view").columns, 8);
}

TEST(AnyBoard, GivesTheLargerOfTwoBoardsAndAWarning) {
  const BoardScene larger = posed(BoardStyle::dark_seams, {9, 9}, {}, {30, 90, 300, 300});
  const BoardScene lesser = posed(BoardStyle::dark_seams, {6, 6}, {}, {420, 90, 180, 180});
  const cv::Mat3b both = draw_board(larger, draw_board(lesser));
  const Result result = find_board(both);
  EXPECT_LT(error_of(larger, result), 0.05);
  EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("another board has 6x6 cells")));
  EXPECT_LT(error_of(lesser, find_board(both, {"size=[6, 6]"})), 0.05);
}

TEST(AnyBoard, RefusesASizeThatThePictureContradicts) {
  const cv::Mat3b picture = draw_board(posed(BoardStyle::dark_seams, {9, 9}));
  for (const std::string size : {"size=[8, 8]", "size=[10, 9]", "size=[3, 3]", "size=[19, 19]"}) {
    EXPECT_EQ(find_board(picture, {size}).status, Status::no_result) << size;
  }
  EXPECT_THAT(find_board(picture, {"size=[19, 19]"}).reason, HasSubstr("the best has 9x9 cells"));
}

TEST(AnyBoard, SaysWhereABoardRunsOutOfThePicture) {
  const cv::Mat3b whole = draw_board(posed(BoardStyle::light_seams, {10, 7}, {}, {70, 65, 500, 350}));
  const Result result = find_board(whole.colRange(0, 70 + 6 * 50 + 30));
  const View& view = result.get<View>("view");
  EXPECT_EQ(view.lattice.borders.left.line, 0);
  EXPECT_EQ(view.lattice.borders.right.line, std::nullopt);
  EXPECT_EQ(cv::Size(view.columns, view.rows), cv::Size(7, 7));
}

TEST(AnyBoard, RectifiesItsCrops) {
  const BoardScene scene = posed(BoardStyle::chequered, {8, 8}, {.slant = 40, .roll = 25});
  const Result result = find_board(draw_board(scene));
  const Cells& cells = result.get<Cells>("cells");
  ASSERT_EQ(cells.all.size(), 64U);
  for (const Cell& cell : cells.all) {
    // Just inside its corners, a crop that is not rectified would show the neighbours' colour.
    const cv::Mat3b crop = cells.crop(cell, {}, {5, 5});
    for (const cv::Point corner : {cv::Point(4, 0), {4, 4}, {0, 4}})
      EXPECT_LT(cv::norm(cv::Vec3d(crop(corner)) - cv::Vec3d(crop(0, 0))), 40);
    EXPECT_LT(cv::norm(cell.corners[0] - project(scene.homography, cv::Point2d(cell.col, cell.row))), 1.5);
  }
}

TEST(AnyBoard, FindsHairlinesBetweenBoldPiecesThatNearlyFillTheirCells) {
  constexpr int pitch = 41;
  cv::Mat3b picture(460, 560, cv::Vec3b::all(213));
  cv::RNG random(3);
  for (int row = 0; row < 9; ++row) {
    for (int col = 0; col < 12; ++col) {
      const cv::Point corner(30 + col * pitch, 40 + row * pitch);
      cv::rectangle(picture, corner, corner + cv::Point(pitch, pitch), cv::Scalar::all(170));
      const int piece = random.uniform(0, 4);
      if (piece > 1) cv::circle(picture, corner + cv::Point(20, 20), 15, {}, piece == 2 ? cv::FILLED : 1);
    }
  }
  const Result result = find_board(picture);
  ASSERT_EQ(result.reason, "");
  const View& view = result.get<View>("view");
  EXPECT_EQ(cv::Size(view.columns, view.rows), cv::Size(12, 9));
  EXPECT_LT(cv::norm(view.cells.front().corners[0] - cv::Point2d(30, 40)), 1);
}

TEST(AnyBoard, RefusesTextStripesAndNoise) {
  std::vector<cv::Mat> pictures{draw_text_page({640, 800}, 14, 1), draw_text_page({640, 800}, 30, 2)};
  cv::Mat3b stripes(480, 640, cv::Vec3b::all(220));
  for (int y = 0; y < stripes.rows; y += 30) stripes.rowRange(y, y + 2) = cv::Vec3b::all(40);
  pictures.push_back(stripes);
  for (const int grain : {1, 8, 40}) {
    cv::Mat3b noise(480 / grain, 640 / grain);
    cv::RNG(grain).fill(noise, cv::RNG::UNIFORM, 0, 256);
    cv::GaussianBlur(noise, noise, {}, 1);
    cv::resize(noise, pictures.emplace_back(), {640, 480}, 0, 0, cv::INTER_CUBIC);
  }
  for (const cv::Mat& picture : pictures) EXPECT_EQ(find_board(picture).cause(), "no_map");
}

TEST(AnyBoard, RefusesRealPicturesWithNoBoard) {
  SKIP_WITHOUT_DATA();
  for (const auto& file : std::filesystem::directory_iterator(data_path("azurlane/more-not-maps"))) {
    EXPECT_EQ(find_board(read_picture(file.path()).pixels).status, Status::no_result) << file.path();
  }
}

TEST(AnyBoard, FindsTheSizeOfEveryFifthRealBoardAndOfEachInASmallSet) {
  SKIP_WITHOUT_DATA();
  const Json labels = Json::parse(read_file(data_path("boards/labels.json")));
  int index = 0;
  int tried = 0;
  int right = 0;
  for (const auto& [name, label] : labels.items()) {
    const std::string folder = label["set"];
    const bool small_set = folder == "inertia" || folder == "wordfeud";
    if (index++ % 5 != 0 && !small_set) continue;
    const Result result = find_board(read_picture(data_path("boards/" + folder + '/' + name)).pixels,
                                     {folder.starts_with("go-") ? "points=true" : "points=false"});
    const View view = result.status == Status::ok ? result.get<View>("view") : View{};
    const bool found = label["size"] == Json{view.columns, view.rows};
    EXPECT_TRUE(found || !small_set) << name;
    ++tried;
    right += static_cast<int>(found);
  }
  EXPECT_GE(right, 0.96 * tried);
}

TEST(RealBoards, FaintLinesAmongBoldPiecesAreFoundAtAnySize) {
  SKIP_WITHOUT_DATA();
  for (const std::string name : {"ak-inertia-06.png", "ak-inertia-07.png", "ak-inertia-10.png"}) {
    const cv::Mat picture = read_picture(data_path("boards/inertia/" + name)).pixels;
    for (const double scale : {0.5, 0.55, 0.95, 1.9, 2.0}) {
      cv::Mat scaled;
      cv::resize(picture, scaled, {}, scale, scale, scale < 0.9 ? cv::INTER_AREA : cv::INTER_CUBIC);
      const Result result = find_board(scaled);
      ASSERT_EQ(result.status, Status::ok) << name << " at " << scale;
      const View& view = result.get<View>("view");
      EXPECT_EQ(cv::Size(view.columns, view.rows), cv::Size(15, 12)) << name << " at " << scale;
    }
  }
}

}  // namespace
}  // namespace mapsight::test
