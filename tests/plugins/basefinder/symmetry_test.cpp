#include "design/symmetry.hpp"

#include "mazes.hpp"

namespace mapsight::basefinder {
namespace {

std::vector<double> figures_of(const Link& link) {
  std::vector<double> figures{link.distance.value_or(-1), 1.0 * link.routes, 1.0 * link.lanes};
  for (const Choke& gap : link.passages) figures.push_back(gap.width);
  for (const Choke& gap : link.crossings) figures.push_back(gap.width);
  return figures;
}

/// Every number that is no position.
std::vector<double> figures_of(const Balance& balance) {
  std::vector<double> figures{1.0 * balance.front.contested, 1.0 * balance.front.pixels.size(),
                              balance.unfairness.race.value_or(-1)};
  for (const Territory& territory : balance.territories)
    figures.insert(figures.end(), {territory.share, territory.clearance});
  for (const Objective& objective : balance.objectives) figures.push_back(objective.lead.value_or(-1));
  for (const Choke& choke : balance.chokes) figures.push_back(choke.width);
  for (const Pocket& pocket : balance.unreachable) figures.push_back(pocket.area);
  for (const Link& link : balance.links) std::ranges::copy(figures_of(link), std::back_inserter(figures));
  return figures;
}

}  // namespace

TEST(Symmetry, LeavesEveryFigureAsItWas) {
  cv::RNG random(1);
  for (int trial = 0; trial < 13; ++trial) {
    const cv::Mat1b open =
        trial == 12 ? caves(random, {150, 120}, 3) : scattered(random, {20, 14 + trial}, 0.05 + 0.02 * trial);
    const Metric metric = random_metric(random, open.size(), trial);
    const std::vector<cv::Point> ground = cells_of(open);
    std::vector<cv::Point> places(5);
    for (cv::Point& place : places) place = ground[random(ground.size())];

    const auto figures = [&](int number) {
      const Symmetry turn(number, open.size());
      std::vector<cv::Point> turned = places;
      for (cv::Point& place : turned) place = turn.apply(place);
      Metric own = metric;
      own.terrain = metric.terrain.empty() ? cv::Mat1b() : turn.apply(metric.terrain);
      return figures_of(
          assess_balance(turn.apply(open), std::span(turned).first(3), std::span(turned).last(2), {}, own));
    };
    const std::vector<double> expected = figures(0);
    for (int number = 1; number < Symmetry::count; ++number)
      ASSERT_EQ(figures(number), expected) << trial << ' ' << number;
  }
}

TEST(Symmetry, OfAMapMakesItsLinksAlike) {
  cv::RNG random(2);
  for (const int side : {15, 20, 25, 30, 130}) {
    for (int number = 1; number < Symmetry::count; ++number) {
      const Symmetry turn(number, {side, side});
      cv::Mat1b open = scattered(random, {side, side}, side > 100 ? 0.002 : 0.04);
      std::vector<cv::Point> bases{{1, 2}, {side / 2 - 3, side / 2 - 1}};
      for (std::size_t i = 0; i < bases.size(); ++i) {
        if (std::ranges::count(bases, turn.apply(bases[i])) == 0) bases.push_back(turn.apply(bases[i]));
      }
      for (int i = 0; i < 3; ++i) open &= turn.apply(open);
      for (const cv::Point base : bases) open(base) = 255;
      if (side > 100 && bases.size() > 4) continue;  // that would only take longer

      const Balance balance = assess_balance(open, bases, {});
      const auto image_of = [&](int base) {
        return static_cast<int>(std::ranges::find(bases, turn.apply(bases[base])) - bases.begin());
      };
      for (const Link& link : balance.links) {
        std::array ends{image_of(link.bases[0]), image_of(link.bases[1])};
        std::ranges::sort(ends);
        ASSERT_EQ(figures_of(*std::ranges::find(balance.links, ends, &Link::bases)), figures_of(link))
            << side << ' ' << number;
      }
    }
  }
}

}  // namespace mapsight::basefinder
