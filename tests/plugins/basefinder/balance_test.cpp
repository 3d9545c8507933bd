#include <opencv2/imgproc.hpp>

#include "design/assess.hpp"
#include "design/ground.hpp"
#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

using Points = std::vector<cv::Point>;

cv::Mat1b carved(cv::Size size, const std::vector<cv::Rect>& spaces) {
  cv::Mat1b open(size, 0);
  for (const cv::Rect& space : spaces) open(space) = 255;
  return open;
}

std::vector<double> widths_of(const std::vector<Choke>& chokes) {
  std::vector<double> widths(chokes.size());
  std::ranges::transform(chokes, widths.begin(), &Choke::width);
  return widths;
}

Link link_between(const cv::Mat1b& open, cv::Point a, cv::Point b, const ChokeOptions& options = {}) {
  return assess_balance(open, Points{a, b}, {}, options).links.at(0);
}

}  // namespace

TEST(Balance, GivesSharesRacesAndPockets) {
  const Balance balance =
      assess_balance(drawn({"......#..", "......#.#"}), Points{{0, 0}, {4, 0}}, Points{{5, 1}, {2, 1}, {7, 1}});
  EXPECT_EQ(balance.reachable, 12);
  EXPECT_EQ(balance.territories[0].area, 4);
  EXPECT_EQ(balance.territories[1].share, 0.5);
  EXPECT_EQ(balance.front.contested, 2);
  EXPECT_EQ(balance.front.pixels, (Points{{2, 0}, {2, 1}}));

  using testing::FieldsAre;
  using Steps = std::vector<std::optional<double>>;
  constexpr auto none = std::nullopt;
  const auto race = [&](int i) {
    const Objective& objective = balance.objectives.at(i);
    return std::tuple(objective.position, objective.arrival, objective.first, objective.lead);
  };
  EXPECT_THAT(race(0), FieldsAre(cv::Point(5, 1), Steps{6, 2}, 1, 4));
  EXPECT_THAT(race(1), FieldsAre(cv::Point(2, 1), Steps{3, 3}, none, 0));
  EXPECT_THAT(race(2), FieldsAre(cv::Point(7, 1), Steps{none, none}, none, none));
  EXPECT_THAT(balance.unfairness, FieldsAre(testing::DoubleEq(2.0 / 12), std::nullopt));
  EXPECT_THAT(balance.unreachable, testing::ElementsAre(FieldsAre(cv::Point(7, 0), 3, cv::Rect(7, 0, 2, 2))));
}

TEST(Balance, PutsTheFrontOnBothSidesWhereThereIsNoTie) {
  EXPECT_EQ(assess_balance(drawn({"...."}), Points{{0, 0}, {3, 0}}, {}).front.pixels, (Points{{1, 0}, {2, 0}}));
}

TEST(Balance, OwnersMatchSeparateSearches) {
  cv::RNG random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const cv::Mat1b open = scattered(random, {24, 18}, 0.3);
    Points pixels;
    cv::findNonZero(open, pixels);
    Points bases(1 + trial % max_bases);
    for (cv::Point& base : bases) base = pixels[random(pixels.size())];
    const Metric metric = random_metric(random, open.size(), trial);
    std::vector<cv::Mat1d> lengths(bases.size());
    std::ranges::transform(bases, lengths.begin(),
                           [&](cv::Point base) { return plain_dijkstra(open, metric, {base}); });
    const cv::Mat1d least = plain_dijkstra(open, metric, bases);

    const Balance balance = assess_balance(open, bases, {&pixels.back(), 1}, {}, metric);
    for (const cv::Point pixel : pixels) {
      unsigned first = 0;
      for (std::size_t base = 0; base < bases.size(); ++base) {
        if (least(pixel) < never && lengths[base](pixel) < least(pixel) + 1e-9) first |= 1U << base;
      }
      ASSERT_EQ(balance.owners(pixel), first) << trial << pixel;
    }
    for (std::size_t base = 0; base < bases.size(); ++base) {
      ASSERT_NEAR(balance.objectives[0].arrival[base].value_or(never), lengths[base](pixels.back()), 1e-6);
    }
  }
}

TEST(Balance, NamesAnotherWinnerOnOpenGroundWithDiagonals) {
  const auto race = [](bool diagonals) {
    return assess_balance(cv::Mat1b(30, 60, 255), Points{{0, 0}, {52, 20}}, Points{{20, 20}}, {}, {diagonals});
  };
  EXPECT_EQ(race(false).objectives[0].first, 1);
  EXPECT_EQ(race(false).unfairness.race, 8);
  EXPECT_EQ(race(true).objectives[0].first, 0);
  EXPECT_NEAR(race(true).objectives[0].lead.value_or(0), 32 - 20 * std::sqrt(2), 1e-6);
}

TEST(Balance, CallsRacesFairWhenEachBaseHasItsOwnObjective) {
  EXPECT_EQ(assess_balance(drawn({"........."}), Points{{0, 0}, {8, 0}}, Points{{2, 0}, {6, 0}}).unfairness.race, 0);
}

TEST(Chokes, AreTheDoorsBetweenRoomsWithTheirWidths) {
  for (const int thickness : {1, 4, 30}) {
    const cv::Mat1b open = carved({80 + thickness, 60}, {{0, 0, 40, 60},
                                                         {40 + thickness, 0, 40, 60},
                                                         {40, 5, thickness, 1},
                                                         {40, 25, thickness, 4},
                                                         {40, 45, thickness, 7}});
    const Balance balance = assess_balance(open, Points{{0, 0}, {open.cols - 3, 50}}, {});
    EXPECT_THAT(widths_of(balance.chokes), testing::ElementsAre(1, 4, 7)) << thickness;
    EXPECT_THAT(widths_of(balance.links[0].passages), testing::ElementsAre(1, 4, 7)) << thickness;
    EXPECT_EQ(balance.links[0].routes, 3);
  }
}

TEST(Chokes, AreNotInAnOpenRoom) {
  const Balance balance = assess_balance(cv::Mat1b(30, 70, 255), Points{{1, 1}, {68, 28}}, {});
  EXPECT_TRUE(balance.chokes.empty());
  EXPECT_EQ(balance.links[0].routes, 1);
}

TEST(Routes, AreTwoRoundARingButOneIfItHasAStem) {
  for (const int width : {1, 2, 5, 8}) {
    cv::Mat1b open = carved({160, 80}, {{40, 0, 80, 80}, {0, 36, 40, width}});
    open(cv::Rect(40 + width, width, 80 - 2 * width, 80 - 2 * width)) = 0;
    EXPECT_EQ(link_between(open, {80, 0}, {80, 79}).routes, 2) << width;
    EXPECT_EQ(link_between(open, {0, 36}, {119, 40}).routes, 1) << width;
    EXPECT_EQ(link_between(open, {0, 36}, {119, 40}).lanes, 2) << width;
  }
  cv::Mat1b round(200, 200, uchar{0});
  cv::circle(round, {100, 100}, 80, 255, 13);
  EXPECT_EQ(link_between(round, {20, 100}, {157, 157}).routes, 2);
}

TEST(Routes, AreNoneAcrossAWallAndAreNotSplitBySmallObstacles) {
  const Link parted = link_between(drawn({".#."}), {0, 0}, {2, 0});
  EXPECT_THAT(std::tie(parted.distance, parted.routes, parted.lanes, parted.passages),
              testing::FieldsAre(std::nullopt, 0, 0, testing::IsEmpty()));
  cv::Mat1b open = carved({90, 40}, {{0, 0, 40, 40}, {50, 0, 40, 40}, {40, 14, 10, 12}});
  open(cv::Rect(44, 19, 2, 2)) = 0;
  EXPECT_THAT(widths_of(link_between(open, {5, 5}, {85, 5}).passages), testing::ElementsAre(5, 5));
  EXPECT_THAT(widths_of(link_between(open, {5, 5}, {85, 5}, {.min_obstacle = 5}).passages), testing::ElementsAre(12));
}

TEST(Routes, EndWhenTheirPassagesAreWalledUpInRandomCaves) {
  cv::RNG random(1);
  for (int trial = 0; trial < 60; ++trial) {
    cv::Mat1b open = caves(random, {160, 120}, 2 + trial % 4);
    const Points ground = cells_of(open);
    const Link link = link_between(open, ground.front(), ground.back());
    for (const Choke& passage : link.passages) cv::line(open, passage.ends[0], passage.ends[1], 0);
    const bool buried = open(ground.front()) == 0;  // a base at the tip of a dead end lies on its own passage
    EXPECT_TRUE(buried || plain_distances(open, ground.front())(ground.back()) < 0) << trial;
  }
}

TEST(Lanes, AreTheBridgesWhereverTheyLieBehindOneRampOrTwo) {
  for (const int river : {60, 100, 160}) {
    for (const int ramps : {1, 2}) {
      cv::Mat1b open =
          carved({200, 90}, {{0, 0, 20, 90}, {24, 0, river - 24, 90}, {river + 6, 0, 194 - river, 90}, {20, 20, 4, 3}});
      if (ramps == 2) open(cv::Rect(20, 60, 4, 3)) = 255;
      for (const int y : {10, 42, 75}) open(cv::Rect(river, y, 6, 5)) = 255;
      const Link link = link_between(open, {8, 45}, {190, 45});
      EXPECT_EQ(link.routes, ramps);
      EXPECT_THAT(widths_of(link.crossings), testing::ElementsAre(5, 5, 5)) << river << ' ' << ramps;
    }
  }
}

TEST(Lanes, AreOneOnGroundWithNothingToWalkRound) {
  cv::RNG random(3);
  for (int trial = 0; trial < 30; ++trial) {
    cv::Mat1b open = caves(random, {120, 90}, 2 + trial % 4);
    std::vector<Points> outlines;
    cv::findContours(open, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    cv::fillPoly(open, outlines, 255);
    const Points ground = cells_of(open);
    const Link link = link_between(open, ground[random(ground.size())], ground[random(ground.size())]);
    EXPECT_EQ(link.lanes, link.routes) << trial;
  }
}

}  // namespace mapsight::basefinder
