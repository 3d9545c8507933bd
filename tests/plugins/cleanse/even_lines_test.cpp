#include "perspective/even_lines.hpp"

#include <gmock/gmock.h>

#include <mapsight/errors.hpp>
#include <opencv2/core.hpp>

namespace mapsight::cleanse {
namespace {

/// The camera y = vy + D^2 / (D - u0 - t j), x = vx + (x0 + s i - vx)(y - vy) / D, about the screen's centre.
cv::Point2d true_corner(int i, int j) {
  const double y = -2042 + 2042.0 * 2042 / (2042 - 20 - 91.25 * j);
  return {12 + (40 + 128.9 * i - 12) * (y + 2042) / 2042, y};
}

Perspective seen_through_camera(std::initializer_list<int> columns, std::initializer_list<int> rows) {
  Perspective seen{.lines = {{{1920, 1080}, 1.5}}, .vanishing = {12, -2042}, .distance = 2042 * 128.9 / 91.25};
  for (const int i : columns) seen.lines.vertical.push_back({.mid = 40 + 128.9 * i, .votes = 100});
  for (const int j : rows) seen.lines.horizontal.push_back({.mid = true_corner(0, j).y, .votes = 100});
  return seen;
}

std::vector<int> votes_of(const std::vector<Line>& lines) {
  std::vector<int> votes(lines.size());
  std::ranges::transform(lines, votes.begin(), &Line::votes);
  return votes;
}

TEST(EvenLines, RecoversTheCameraInInputPixels) {
  const Perspective seen = seen_through_camera({-3, -2, 0, 3}, {-2, -1, 2});
  const cv::Matx33d homography = space_evenly(seen, {}).lattice.homography;
  const cv::Point first = project(homography.inv(), seen.lines.screen.to_input(true_corner(0, 0)));
  for (const cv::Point tile : {cv::Point(0, 0), cv::Point(-4, -3), cv::Point(4, 3)}) {
    const cv::Point2d truth = seen.lines.screen.to_input(true_corner(tile.x, tile.y));
    EXPECT_LT(cv::norm(project(homography, first + tile) - truth), 1e-6);
  }
  EXPECT_LT(cv::norm(distant_point(homography).value() - seen.lines.screen.to_input(seen.distant())), 1e-6);
}

TEST(EvenLines, DropsWrongLinesAndFillsInMissingOnes) {
  Perspective seen = seen_through_camera({-3, -2, 0, 3}, {-2, -1, 2});
  seen.lines.vertical.push_back({.mid = 500, .votes = 150});
  seen.lines.horizontal.push_back({.mid = 300, .votes = 150});
  const EvenLines spaced = space_evenly(seen, {});
  EXPECT_EQ(votes_of(spaced.lines.vertical), (std::vector{0, 0, 0, 100, 100, 0, 100, 0, 0, 100, 0, 0}));
  EXPECT_EQ(votes_of(spaced.lines.horizontal), (std::vector{0, 0, 0, 100, 100, 0, 0, 100, 0}));
  EXPECT_NEAR(spaced.lines.horizontal[5].mid, true_corner(0, 0).y, 1e-6);
  EXPECT_DOUBLE_EQ(spaced.lattice.confidence, 400.0 / 550);
}

TEST(EvenLines, RefusesTilesOfAnotherPitch) {
  Perspective seen = seen_through_camera({-4, -3, -2, -1, 0, 1, 2, 3, 4}, {-2, -1, 0, 1, 2});
  for (Line& line : seen.lines.vertical) line.mid *= 102.5 / 128.9;
  EXPECT_THAT([&] { space_evenly(seen, {}); },
              testing::ThrowsMessage<NoResult>(testing::HasSubstr("votes are evenly spaced at a pitch of 126 to 132")));
  EXPECT_EQ(space_evenly(seen, {.column_pitch = {95, 135}}).lattice.confidence, 1);
}

TEST(EvenLines, RefusesTooFewLines) {
  EXPECT_THAT(
      [] {
        space_evenly(seen_through_camera({0, 1}, {0, 1}), {});
      },
      testing::ThrowsMessage<NoResult>(testing::HasSubstr("only 4 of 4 lines")));
  EXPECT_THAT(
      [] {
        space_evenly(seen_through_camera({0, 1}, {0}), {});
      },
      testing::ThrowsMessage<NoResult>(testing::HasSubstr("no two horizontal lines")));
}

}  // namespace
}  // namespace mapsight::cleanse
