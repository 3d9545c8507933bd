#include "perspective/hough.hpp"

#include <gmock/gmock.h>

#include <opencv2/core.hpp>

namespace mapsight::lines {
namespace {

/// Points along a line from `first` down, each up to 0.4 px off it.
void add_line(std::vector<cv::Point2f>& points, const Line& line, int first, cv::RNG& random) {
  for (int y = first; y < first + line.votes; ++y) points.emplace_back(line.at(y) + random.uniform(-0.4, 0.4), y);
}

std::vector<cv::Point2f> scattered_points(cv::RNG& random) {
  std::vector<cv::Point2f> points(3000);
  for (cv::Point2f& point : points) point = cv::Point(random.uniform(-640, 640), random.uniform(-360, 360));
  return points;
}

TEST(Hough, FindsEachLineOnceAmongNoise) {
  cv::RNG random(1);
  std::vector<cv::Point2f> points = scattered_points(random);
  const std::vector<Line> drawn{{.mid = -500.3, .slope = -0.245, .votes = 600},
                                {.mid = 0.5, .slope = 0.004, .votes = 400},
                                {.mid = 300.8, .slope = 0.147, .votes = 320}};
  for (const Line& line : drawn) add_line(points, line, -300, random);

  const std::vector<Line> found = hough_lines(points, 75, 18);
  ASSERT_EQ(found.size(), drawn.size());
  for (std::size_t i = 0; i < drawn.size(); ++i) {
    EXPECT_NEAR(found[i].mid, drawn[i].mid, 0.15);
    EXPECT_NEAR(found[i].slope, drawn[i].slope, 0.001);
    EXPECT_NEAR(found[i].votes, drawn[i].votes, 15);
    EXPECT_NEAR(found[i].anchor, -300 + drawn[i].votes / 2.0, 10);
  }
}

TEST(Hough, LeavesOutShortAndSteepLines) {
  cv::RNG random(2);
  std::vector<cv::Point2f> points;
  add_line(points, {.mid = 10, .votes = 74}, 0, random);
  add_line(points, {.mid = 200, .slope = 0.5, .votes = 300}, 0, random);
  EXPECT_EQ(hough_lines(points, 75, 18).size(), 0);
  EXPECT_EQ(hough_lines(points, 74, 18).size(), 1);
  EXPECT_EQ(hough_lines(points, 75, 30).size(), 1);
  EXPECT_EQ(hough_lines({}, 2, 45).size(), 0);
}

TEST(Hough, BoundsTheNumberOfLines) {
  cv::RNG random(3);
  EXPECT_EQ(hough_lines(scattered_points(random), 2, 0).size(), most_lines);
}

TEST(Group, AveragesNearLinesByTheirVotes) {
  const std::vector<Line> grouped =
      group_lines({{.mid = 10, .votes = 300}, {.mid = 20, .votes = 100}, {.mid = 50, .votes = 80}},
                  {{.mid = 12, .votes = 100}, {.mid = 52.5, .votes = 320}}, 3);
  using testing::FieldsAre;
  EXPECT_THAT(grouped, testing::ElementsAre(FieldsAre(10.5, 0, 0, 400, false), FieldsAre(20, 0, 0, 100, false),
                                            FieldsAre(52, 0, 0, 400, true)));
}

}  // namespace
}  // namespace mapsight::lines
