#include <gmock/gmock.h>

#include <mapsight/refusal.hpp>

#include "drawn_map.hpp"
#include "find/choose_tiling.hpp"
#include "find/enlargement.hpp"
#include "find/fit_tilings.hpp"
#include "find/lookalikes.hpp"
#include "find/margin.hpp"
#include "find/twins.hpp"
#include "without_margins.hpp"

namespace mapsight::tiles {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Lattice find_tiles(const cv::Mat3b& picture, Hints hints = {}) {
  hints.area = {{}, picture.size()};
  hints.searched = without_margins(picture, hints.area);
  return choose_tiling(picture, fit_tilings(picture, find_repeats(picture(hints.searched)), hints), hints);
}

void expect_tiling(const Lattice& found, const Tiling& truth) {
  EXPECT_EQ(found.shape, truth.shape);
  EXPECT_TRUE(same_lattice(steps_of(found), truth.steps)) << steps_text(steps_of(found));
  const cv::Point2d tile = project(found.homography.inv(), truth.origin) - cv::Point2d(0.5, 0.5);
  EXPECT_LT(cv::norm(tile - cv::Point2d(cv::Point(tile))), 0.12) << tile;
}

TEST(FindTiles, FindsEachShapeUnderATextBox) {
  for (const Tiling& truth : {squares, diamonds, hexagons}) {
    for (const int seed : {1, 2, 3}) {
      SCOPED_TRACE(steps_text(truth.steps) + " seed " + std::to_string(seed));
      cv::Mat3b picture = DrawnMap(truth, seed).shot({640, 480});
      picture(cv::Rect(20, 390, 600, 80)) = cv::Vec3b(250, 250, 250);
      cv::putText(picture, "You found a rusty key.", {40, 440}, cv::FONT_HERSHEY_PLAIN, 2.5, {}, 2);
      expect_tiling(find_tiles(picture), truth);
      expect_tiling(find_tiles(picture, {.steps = truth.steps}), truth);
    }
  }
}

TEST(FindTiles, FindsFineTilesAmongTheirManyMultiples) {
  cv::Mat3b picture(900, 1400, cv::Vec3b(200, 200, 200));
  cv::resize(DrawnMap(squares).shot({1024, 768}), picture(cv::Rect(300, 200, 768, 576)), {768, 576}, 0, 0,
             cv::INTER_AREA);
  expect_tiling(find_tiles(picture), {squares.steps * 0.75, cv::Point2d(300, 200) + squares.origin * 0.75});
}

cv::Mat3b enlarged(const cv::Mat3b& art, double times, int interpolation = cv::INTER_NEAREST) {
  cv::Mat3b picture;
  cv::resize(art, picture, {}, times, times, interpolation);
  return picture;
}

TEST(FindEnlargement, MeasuresThePixelsOfPixelArtAlone) {
  const cv::Mat3b art = DrawnMap(squares).shot({256, 224});
  for (const double times : {1.0, 2.0, 3.0, 4.5, 8.0})
    EXPECT_NEAR(find_enlargement(enlarged(art, times)).value_or(0), times, 0.002 * times);
  EXPECT_FALSE(find_enlargement(enlarged(art, 3, cv::INTER_CUBIC)));
  EXPECT_FALSE(find_enlargement(DrawnMap(squares).shot({640, 480})));
  cv::Mat3b box = cv::Mat3b::zeros(480, 640);
  box(cv::Rect(120, 120, 240, 240)) = cv::Vec3b(255, 255, 255);
  EXPECT_FALSE(find_enlargement(box));
}

TEST(FindEnlargement, LooksPastAWindowButNotAtAFewBoxes) {
  cv::Mat3b desktop = DrawnMap(squares).shot({900, 720});
  enlarged(DrawnMap(squares).shot({160, 128}), 3).copyTo(desktop(cv::Rect(211, 170, 480, 384)));
  EXPECT_NEAR(find_enlargement(desktop).value_or(0), 3, 0.01);
  cv::Mat3b boxes = DrawnMap(squares).shot({640, 480});
  boxes(cv::Rect(150, 110, 340, 260)) = cv::Vec3b();
  for (int k = 0; k < 3; ++k) boxes(cv::Rect(180 + 110 * k, 130 + 70 * k, 50, 60)) = cv::Vec3b(255, 255, 255);
  EXPECT_FALSE(find_enlargement(boxes));
}

TEST(FindTiles, PixelArtKeepsItsTilesBesideThingsOfTwoByTwo) {
  const Tiling tiles{{16, 0, 0, 16}, {7.5, 7.5}};
  cv::Mat3b art = DrawnMap(tiles).shot({320, 256});
  const cv::Rect wood(96, 0, 224, 256);
  DrawnMap({tiles.steps * 2, {15.5, 15.5}}, 2).shot(wood.size()).copyTo(art(wood));
  expect_tiling(find_tiles(enlarged(art, 3)), {tiles.steps * 3, {23.5, 23.5}});
}

TEST(FindTiles, PlainMarginsChangeNothing) {
  const cv::Mat3b map = DrawnMap(hexagons).shot({480, 360});
  cv::Mat3b picture(700, 900, cv::Vec3b());
  picture(cv::Rect(100, 50, 600, 500)) = cv::Vec3b(255, 255, 255);
  const cv::Rect place({131, 77}, map.size());
  map.copyTo(picture(place));
  EXPECT_EQ(without_margins(picture, {{}, picture.size()}), place);
  const auto centre = [](const Lattice& lattice) { return project(lattice.homography, {0.5, 0.5}); };
  EXPECT_LT(cv::norm(centre(find_tiles(picture)) - centre(find_tiles(map)) - cv::Point2d(place.tl())), 1e-6);
}

TEST(BoardInMargin, IsFoundOnABackdropButNotInADarkMap) {
  const Tiling tiles{squares.steps, {15.5, 15.5}};
  const cv::Rect board(3, 2, 8, 6);
  const cv::Rect pixels(board.tl() * 32, board.br() * 32);
  cv::Mat3b picture(320, 448, cv::Vec3b(200, 200, 200));
  cv::putText(picture, "120", {4, 20}, cv::FONT_HERSHEY_PLAIN, 1.5, {}, 2);
  picture(pixels) = cv::Vec3b(30, 30, 30);
  cv::RNG random(1);
  for (int k = 0; k < board.area(); ++k) {
    const cv::Point centre = tiles.centre(board.tl() + cv::Point(k % board.width, k / board.width));
    cv::circle(picture, centre, 11, cv::Scalar(250, 120 * random(3), 60), -1);
  }
  EXPECT_EQ(board_in_margin(picture, tiles), board);

  cv::Mat3b dark;
  DrawnMap(tiles).shot(pixels.size()).convertTo(dark, -1, 0.25);
  dark.copyTo(picture(pixels));
  EXPECT_EQ(board_in_margin(picture, tiles), std::nullopt);
}

TEST(FindTiles, TilesThatAreAllAlikeStartAtTheirLines) {
  for (const int start : {3, 11, 20, 26}) {
    cv::Mat3b picture(400, 500, cv::Vec3b(200, 200, 200));
    for (int x = start; x < picture.cols; x += 32) picture.col(x) = cv::Vec3b(150, 150, 150);
    for (int y = start; y < picture.rows; y += 32) picture.row(y) = cv::Vec3b(150, 150, 150);
    expect_tiling(find_tiles(picture, {.steps = squares.steps}), {squares.steps, {start + 16.0, start + 16.0}});
  }
}

TEST(FindTiles, RefusesAPictureWithNoTilesAndNamesTheSettings) {
  cv::Mat3b noise(300, 400);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  cv::GaussianBlur(noise, noise, {}, 2);
  for (const cv::Mat3b& picture : {noise, cv::Mat3b(cv::Mat3b::zeros(300, 400)), cv::Mat3b(cv::Mat3b::zeros(1, 1))})
    EXPECT_THAT([&] { find_tiles(picture); },
                ThrowsMessage<Refusal>(AllOf(HasSubstr("`steps`"), HasSubstr("`origin`"))));
}

/// Letters in the cells of `squares`, with no lines.
cv::Mat3b lettered_screen() {
  cv::Mat3b picture(480, 640, cv::Vec3b(60, 20, 20));
  cv::RNG random(1);
  for (int k = 0; k < 20 * 15; ++k) {
    cv::putText(picture, std::string(1, std::string_view("ETAONISH ").at(random(9))),
                cv::Point(squares.centre(cv::Point(k % 20, k / 20))) + cv::Point(-9, 9), cv::FONT_HERSHEY_SIMPLEX, 0.9,
                {255, 255, 255}, 2);
  }
  return picture;
}

TEST(FindTiles, RefusesTextUnlessItIsRuledOrItsStepsAreStated) {
  cv::Mat3b picture = lettered_screen();
  EXPECT_THAT([&] { find_tiles(picture); },
              ThrowsMessage<Refusal>(AllOf(HasSubstr("looks like text"), HasSubstr("steps=32 "))));
  expect_tiling(find_tiles(picture, {.steps = squares.steps}), squares);
  for (int x = 27; x < picture.cols; x += 32) picture.col(x) = cv::Vec3b(120, 120, 120);
  for (int y = 5; y < picture.rows; y += 32) picture.row(y) = cv::Vec3b(120, 120, 120);
  expect_tiling(find_tiles(picture), squares);
}

TEST(FindTiles, SolidPiecesOnAPlainGroundAreNotText) {
  cv::Mat3b picture(480, 640, cv::Vec3b(60, 20, 20));
  cv::RNG random(1);
  for (int k = 0; k < 20 * 15; ++k) {
    cv::circle(picture, squares.centre(cv::Point(k % 20, k / 20)), random.uniform(11, 14),
               cv::Scalar(250, 120 * random(3), 60), -1);
  }
  expect_tiling(find_tiles(picture), squares);
}

TEST(IsList, NeedsBothTheRepeatsAndTheSeamsToRunOneWay) {
  cv::Mat3b menu(480, 640, cv::Vec3b(30, 30, 30));
  for (int y = 10; y < menu.rows - 64; y += 64) menu(cv::Rect(10, y, 620, 50)) = cv::Vec3b(150, 120, 120);
  const auto seams_of = [](const cv::Mat3b& picture) {
    return find_seams(Pyramid(picture).sheet(squares.steps, twin_side));
  };
  EXPECT_TRUE(is_list({.mean = 8, .weakest = 2}, seams_of(menu)));
  EXPECT_FALSE(is_list({.mean = 8, .weakest = 7}, seams_of(menu)));
  EXPECT_FALSE(is_list({.mean = 8, .weakest = 2}, seams_of(DrawnMap(squares).shot(menu.size()))));
}

TEST(FindTiles, ADimmedPictureIsAsSureAsABrightOne) {
  for (const Tiling& truth : {squares, diamonds, hexagons}) {
    cv::Mat3b faint;
    DrawnMap(truth).shot({640, 480}).convertTo(faint, -1, 0.15, 205);
    const Lattice dimmed = find_tiles(faint * 0.27);
    expect_tiling(dimmed, truth);
    EXPECT_NEAR(dimmed.confidence, find_tiles(faint).confidence, 0.05);
  }
}

TEST(FindTiles, RefusesNothingThatIsStated) {
  const Lattice lattice = find_tiles(cv::Mat3b::zeros(100, 100), {.steps = hexagons.steps, .origin = hexagons.origin});
  expect_tiling(lattice, hexagons);
  EXPECT_EQ(project(lattice.homography, {0.5, 0.5}), hexagons.origin);
}

TEST(ChooseTiling, NamesBothWhenHalfThePitchIsPossible) {
  const Tilings tilings{{{squares.steps * 2, {}, TileShape::square, 0.9}, {squares.steps, {}, TileShape::square, 0.1}}};
  EXPECT_THAT([&] { choose_tiling({}, tilings, {}); },
              ThrowsMessage<Refusal>(AllOf(HasSubstr("steps=64 "), HasSubstr("steps=32 "))));
}

TEST(ChooseTiling, SuggestsAnOriginInTheMiddleOfTheArea) {
  const Tilings tilings{{{squares.steps, {-310, 1000}, TileShape::square, 0.5}}, {0, 0, 200, 100}};
  EXPECT_THAT([&] { choose_tiling({}, tilings, {}); }, ThrowsMessage<Refusal>(HasSubstr("origin=[106,40]")));
}

TEST(ChooseTiling, WarnsOfAnOriginThatIsOnlyJustChosen) {
  const auto doubt_at = [](double probability) {
    return doubt_of({{{.steps = squares.steps, .origin_probability = probability}}}).value_or("");
  };
  EXPECT_THAT(doubt_at(0.4), HasSubstr("`origin`"));
  EXPECT_EQ(doubt_at(0.9), "");
}

}  // namespace
}  // namespace mapsight::tiles
