#include "support/painter.hpp"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include <set>

namespace mapsight::render {
namespace {

using test::painter;

Scene open_sea(int columns, int rows, const Viewpoint& camera) {
  return {.codes = std::vector(rows, std::vector<std::string>(columns, "--")), .camera = camera, .clutter = 0};
}

cv::Vec3f colour_at(const cv::Mat& picture, cv::Point2d point) {
  cv::Mat sample;
  cv::getRectSubPix(picture, {1, 1}, point, sample, CV_32F);
  return sample.at<cv::Vec3f>(0);
}

/// How far the dark line that crosses `point` lies from it, in px along `way`.
double seam_offset(const cv::Mat& picture, cv::Point2d point, cv::Point2d way) {
  const auto green = [&](double step) { return colour_at(picture, point + way * step)[1]; };
  const double sea = std::min(green(-8), green(8));
  double mass = 0;
  double moment = 0;
  for (int step = -12; step <= 12; ++step) {
    const double dark = std::max(0.0, sea - green(step / 4.0));
    mass += dark;
    moment += dark * step / 4;
  }
  return moment / mass;
}

TEST(Painter, SeamsLieWhereTheTruthSays) {
  for (int seed = 0; seed < 8; ++seed) {
    Scene scene = open_sea(30, 30, random_scene(painter().art(), seed).camera);
    scene.camera.centre = {15 + 0.13 * seed, 15 - 0.21 * seed};
    if (seed == 0) scene.camera.vanishing_y.reset();
    if (seed == 1) scene.size = {1680, 945};
    const cv::Mat picture = painter().draw(scene);
    const View view = painter().truth(scene).view;
    int checked = 0;
    for (const ViewCell& cell : view.cells) {
      const ViewCell* left = view.find(cell.col - 1, cell.row);
      const ViewCell* above = view.find(cell.col, cell.row - 1);
      if (left == nullptr || above == nullptr || cell.confidence * left->confidence * above->confidence < 1) continue;
      const Corners& corners = cell.corners;
      EXPECT_NEAR(seam_offset(picture, 0.7 * corners[0] + 0.3 * corners[1], {0, 1}), 0, 0.25) << seed;
      EXPECT_NEAR(seam_offset(picture, 0.7 * corners[0] + 0.3 * corners[3], {1, 0}), 0, 0.25) << seed;
      ++checked;
    }
    EXPECT_GE(checked, 6) << seed;
  }
}

TEST(Painter, RimLiesJustOutsideEachBorder) {
  const Scene scene = open_sea(5, 3, {.centre = {2.5, 1.5}});
  const cv::Mat picture = painter().draw(scene);
  const Lattice lattice = painter().truth(scene).view.lattice;
  const auto check = [&](const Border& border, int line, cv::Point2d on, cv::Point2d outwards) {
    EXPECT_EQ(border.line, line);
    EXPECT_EQ(border.confidence, 1);
    const cv::Point2d pixel = project(lattice.homography, on);
    EXPECT_LT(colour_at(picture, pixel + 1.2 * outwards)[0], 20) << on;
    EXPECT_GT(colour_at(picture, pixel - 1.2 * outwards)[0], 80) << on;
  };
  check(lattice.borders.left, 0, {0, 1.3}, {-1, 0});
  check(lattice.borders.right, 5, {5, 1.3}, {1, 0});
  check(lattice.borders.top, 0, {2.3, 0}, {0, -1});
  check(lattice.borders.bottom, 3, {2.3, 3}, {0, 1});
}

TEST(Painter, CuesHaveTheGamesPlacesAndColours) {
  struct Cue {
    std::string code;
    cv::Point2d at;  // half tile widths
    Colour colour;
  };
  for (const Cue& cue : std::vector<Cue>{{"1L", {-0.765, -0.92}, {255, 235, 156}},
                                         {"3M", {-0.765, -1.08}, {255, 130, 132}},
                                         {"BO", {-0.35, 0}, {255, 77, 82}},
                                         {"FL", {0, -2.68}, {24, 255, 107}},
                                         {"Fl", {-0.76, -1.72}, {255, 255, 255}},
                                         {"ss", {-0.58, 0.25}, {255, 243, 156}},
                                         {"MY", {0, -1.06}, {148, 255, 247}}}) {
    Scene scene = open_sea(5, 4, {.centre = {1.5, 1.5}});
    scene.codes[2][3] = cue.code;
    const cv::Matx33d h = homography(scene.camera, scene.picture());
    const cv::Point2d pixel = project(h, {3.5, 2.5}) + cue.at * half_width(h, {3.5, 2.5});
    EXPECT_LT(cv::norm(colour_at(painter().draw(scene), pixel) - bgr(cue.colour)), 12) << cue.code;
  }
}

TEST(Painter, SeaAndIslandsMoveWithTheBoard) {
  Scene scene = random_scene(painter().art(), 3);
  scene.codes = open_sea(30, 30, {}).codes;
  scene.codes[15][15] = scene.codes[15][16] = "++";
  scene.hud = false;
  scene.camera = {.centre = {15, 15}, .pitch = {100, 100}, .vanishing_y = std::nullopt};
  const cv::Mat before = painter().draw(scene);
  scene.camera.centre = {17.5, 16};
  const cv::Mat after = painter().draw(scene);
  const cv::Rect shared(100, 100, 800, 400);
  EXPECT_LE(cv::norm(before(shared + cv::Point(250, 100)), after(shared), cv::NORM_INF), 3);
  EXPECT_GT(cv::norm(before(shared), after(shared), cv::NORM_INF), 50);
}

TEST(Truth, NumbersCellsFromTheFirstInSight) {
  Scene scene = open_sea(20, 20, {.centre = {17, 10}});
  scene.codes[10][16] = "FL";
  const auto [view, origin] = painter().truth(scene);
  EXPECT_EQ(origin, (CellIndex{12, 5}));
  EXPECT_EQ(view.lattice.borders.right.line, 8);
  EXPECT_FALSE(view.lattice.borders.left.line || view.lattice.borders.top.line || view.lattice.borders.bottom.line);
  ASSERT_NE(view.find(4, 5), nullptr);
  EXPECT_EQ(view.find(4, 5)->code, "FL");
  EXPECT_LT(cv::norm(view.find(4, 5)->corners[0] - project(view.lattice.homography, {4, 5})), 1e-6);
  EXPECT_FALSE(view.find(4, 5)->hidden);
  EXPECT_TRUE(view.find(4, 4)->hidden && view.find(4, 3)->hidden) << "behind the fleet";
  EXPECT_FALSE(view.find(4, 2)->hidden);
  EXPECT_TRUE(view.find(6, 0)->hidden) << "under the title bar";
  EXPECT_EQ(view.find(0, 5), nullptr) << "under the side bar";
}

TEST(RandomScene, RepeatsForASeedAndVariesBetweenSeeds) {
  const Art& art = painter().art();
  EXPECT_EQ(cv::norm(painter().draw(random_scene(art, 5)), painter().draw(random_scene(art, 5))), 0);
  std::set<std::string> themes;
  std::set<std::string> codes;
  for (int seed = 0; seed < 200; ++seed) {
    const Scene scene = random_scene(art, seed);
    const View view = painter().truth(scene).view;
    const auto count = [&](const auto& test) { return std::count_if(view.cells.begin(), view.cells.end(), test); };
    EXPECT_GE(count([](const ViewCell& cell) { return cell.confidence == 1; }), 3) << seed;
    EXPECT_LE(count([](const ViewCell& cell) { return cell.code == "FL"; }), 1) << seed;
    themes.insert(scene.theme);
    for (const ViewCell& cell : view.cells) codes.insert(cell.code);
  }
  EXPECT_EQ(themes.size(), art.themes.size());
  for (const auto& [code, look] : art.codes) EXPECT_EQ(codes.contains(code), look.weight > 0) << code;
}

}  // namespace
}  // namespace mapsight::render
