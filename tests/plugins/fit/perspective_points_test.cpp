#include <gtest/gtest.h>

#include <opencv2/core.hpp>

#include "perspective/points.hpp"

namespace mapsight::fit {
namespace {

constexpr std::array<double, 2> usual_x{-100, 100};
constexpr std::array<double, 2> usual_y{-3360, -1360};

/// Nine verticals a tile apart, each measured a little wrongly.
std::vector<Line> verticals_through(cv::Point2d vanishing, cv::RNG& random) {
  std::vector<Line> lines;
  for (int i = -4; i <= 4; ++i) {
    const double mid = 30 + 129.0 * i;
    const double slope = (vanishing.x - mid) / vanishing.y;
    lines.push_back({.mid = mid + random.gaussian(0.2), .slope = slope + random.gaussian(0.0005), .votes = 200});
  }
  return lines;
}

TEST(VanishingPoint, IgnoresWrongLines) {
  cv::RNG random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const cv::Point2d truth(random.uniform(-80.0, 80.0), random.uniform(-2600.0, -1600.0));
    std::vector<Line> lines = verticals_through(truth, random);
    for (int wrong = 0; wrong < 5; ++wrong) {
      lines.push_back({.mid = random.uniform(-600.0, 600.0), .slope = random.uniform(-0.3, 0.3), .votes = 200});
    }
    const cv::Point2d found = fit_vanishing_point(lines, usual_x, usual_y).value();
    ASSERT_NEAR(found.x, truth.x, 3) << "trial " << trial;
    ASSERT_NEAR(found.y, truth.y, 20) << "trial " << trial;
  }
}

TEST(VanishingPoint, IsNotFoundForParallelLinesOrOutOfRange) {
  cv::RNG random(2);
  const std::vector<Line> parallel{{.mid = 0, .votes = 99}, {.mid = 99, .votes = 99}, {.mid = 99, .votes = 99}};
  EXPECT_FALSE(fit_vanishing_point(parallel, usual_x, usual_y));
  EXPECT_FALSE(fit_vanishing_point(verticals_through({400, -2000}, random), usual_x, usual_y));
}

TEST(VanishingPoint, LinkingTurnsALineAboutItsAnchor) {
  const std::vector<Line> lines{{.mid = 200, .slope = 0.11, .anchor = 300}, {.mid = 400, .slope = 0}};
  const std::vector<Line> linked = link_to({0, -2000}, lines, 1.5);
  ASSERT_EQ(linked.size(), 1);
  EXPECT_NEAR(linked[0].at(-2000), 0, 1e-9);
  EXPECT_NEAR(linked[0].at(300), lines[0].at(300), 1e-9);
}

TEST(DistantPoint, IgnoresWrongAndMissingLines) {
  cv::RNG random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Perspective truth{.vanishing = {0, -2042}, .distance = random.uniform(2500.0, 3300.0)};
    Convergence seen{{.vertical = verticals_through(truth.vanishing, random)}, truth.vanishing};
    for (const double row : {-3.0, -2.0, -1.0, random.uniform(-0.4, -0.1), 1.0, 2.0}) {
      seen.lines.horizontal.push_back({.mid = truth.fold(129 * row) + random.gaussian(0.2), .votes = 200});
    }
    ASSERT_NEAR(fit_distant_point(seen, {2240, 3840}).value(), truth.distance, 12) << "trial " << trial;
  }
}

TEST(DistantPoint, IsNotFoundWithoutATilesShape) {
  const Lines slot{.vertical = {{.mid = 0}, {.mid = 129}}, .horizontal = {{.mid = 0}, {.mid = 10}}};
  EXPECT_FALSE(fit_distant_point({slot, {0, -2042}}, {2240, 3840}));
  EXPECT_FALSE(fit_distant_point({{}, {0, -2042}}, {2240, 3840}));
}

}  // namespace
}  // namespace mapsight::fit
