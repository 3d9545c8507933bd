#include <gmock/gmock.h>

#include <numbers>
#include <queue>
#include <set>

#include "drawn_map.hpp"
#include "route/find_route.hpp"

namespace mapsight::tiles {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

World world_from(const std::vector<std::string>& rows, const Tiling& tiling = squares) {
  World world{cv::Mat_<PackedCode>(static_cast<int>(rows.size()), static_cast<int>(rows[0].size() + 1) / 3),
              tiling.lattice({})};
  for (auto code = world.codes.begin(); code != world.codes.end(); ++code)
    *code = packed(rows[code.pos().y].substr(3 * static_cast<std::size_t>(code.pos().x)));
  return world;
}

Route route_on(const World& world, const std::string& to, const Terrain& terrain = {.walls = {"Wa"}}) {
  return find_route(world, world.codes.size(), read_place(Node::of_text("He"), "from"),
                    read_place(Node::of_text(to), "to"), terrain);
}

/// What a move costs by the manual's rules. It is infinite if it is no move.
double cost_of(const World& world, const Terrain& terrain, cv::Point from, cv::Point to) {
  const auto is_open = [&](cv::Point cell) {
    return cv::Rect({}, world.codes.size()).contains(cell) &&
           !std::set<std::string>{"Wa", "??", ".."}.contains(unpacked(world.codes(cell)));
  };
  const cv::Point step = to - from;
  if (!is_open(to) || std::max(std::abs(step.x), std::abs(step.y)) != 1) return HUGE_VAL;
  const auto priced = terrain.costs.find(unpacked(world.codes(to)));
  const double cost = priced != terrain.costs.end() ? priced->second : 1;
  if (step.x * step.y == 0) return cost;
  if (world.lattice.shape == TileShape::hex) return step.x != step.y ? cost : HUGE_VAL;
  return terrain.diagonals && is_open({from.x, to.y}) && is_open({to.x, from.y}) ? std::numbers::sqrt2 * cost
                                                                                 : HUGE_VAL;
}

double dijkstra(const World& world, const Terrain& terrain, cv::Point start) {
  cv::Mat1b done = cv::Mat1b::zeros(world.codes.size());
  std::priority_queue<std::tuple<double, int, int>> queue;
  for (queue.emplace(0, start.x, start.y); !queue.empty();) {
    const auto [saving, x, y] = queue.top();
    queue.pop();
    if (world.codes(y, x) == packed("Ex")) return -saving;
    if (std::exchange(done(y, x), 1) == 1) continue;
    for (int k = 0; k < 9; ++k) {
      const cv::Point next(x + k % 3 - 1, y + k / 3 - 1);
      if (const double cost = cost_of(world, terrain, {x, y}, next); cost < HUGE_VAL)
        queue.emplace(saving - cost, next.x, next.y);
    }
  }
  return HUGE_VAL;
}

TEST(Route, EqualsDijkstraOnRandomBoardsOfEachShape) {
  constexpr std::array codes{"--", "--", "--", "--", "--", "Sw", "Sw", "Rd", "Rd", "Wa", "Wa", "??", ".."};
  cv::RNG random(1);
  int reached = 0;
  for (int board = 0; board < 600; ++board) {
    SCOPED_TRACE(board);
    World world{cv::Mat_<PackedCode>(random.uniform(2, 14), random.uniform(2, 14)),
                std::array{squares, diamonds, hexagons}.at(board % 3).lattice({})};
    for (PackedCode& code : world.codes) code = packed(codes.at(random(codes.size())));
    const auto anywhere = [&] {
      return cv::Point(random.uniform(0, world.codes.cols), random.uniform(0, world.codes.rows));
    };
    for (int goal = 0; goal < 2; ++goal) world.codes(anywhere()) = packed("Ex");
    const cv::Point start = anywhere();
    world.codes(start) = packed("He");
    const Terrain terrain{{"Wa"}, {{"Sw", random.uniform(2, 40) / 4.0}, {"Rd", 0.5}}, board % 2 == 0};

    const Route route = route_on(world, "Ex", terrain);
    const double least = dijkstra(world, terrain, start);
    ASSERT_EQ(route.cells.empty(), least == HUGE_VAL);
    if (route.cells.empty()) continue;
    ++reached;
    double walked = 0;
    for (std::size_t i = 1; i < route.cells.size(); ++i)
      walked += cost_of(world, terrain, route.cells[i - 1], route.cells[i]);
    EXPECT_EQ(route.cells.front(), start);
    EXPECT_EQ(world.codes(route.cells.back()), packed("Ex"));
    EXPECT_NEAR(walked, least, 1e-6);
    EXPECT_NEAR(route.cost, least, 1e-4);
  }
  EXPECT_GT(reached, 300);
  EXPECT_LT(reached, 590);
}

TEST(Route, GivesPixelsAndDirectionsOnTheScreen) {
  const std::vector<std::string> rows{"Wa He", "Ex --"};
  const Route route = route_on(world_from(rows), "Ex");
  EXPECT_THAT(route.directions, ElementsAre("down", "left"));
  EXPECT_THAT(route.pixels, ElementsAre(cv::Point2d(43, 21), cv::Point2d(43, 53), cv::Point2d(11, 53)));
  EXPECT_THAT(route_on(world_from(rows, diamonds), "Ex").directions, ElementsAre("down-left", "up-left"));
  EXPECT_THAT(route_on(world_from(rows, hexagons), "Ex").directions, ElementsAre("down-left"));
}

TEST(Route, CrossesAnUnknownCellOnlyAtAStatedCost) {
  const World world = world_from({"He ?? Ex"});
  EXPECT_THAT(route_on(world, "Ex").reason, HasSubstr("no way"));
  EXPECT_EQ(route_on(world, "Ex", {.costs = {{"??", 5}}}).cost, 6);
}

TEST(Route, ExploresToTheNearestCellBesideAnUnseenOne) {
  const World world = world_from({"Wa Wa Wa Wa Wa", "Wa He -- -- ..", "Wa Wa Wa Wa Wa"});
  EXPECT_THAT(route_on(world, "..").directions, ElementsAre("right", "right"));
}

TEST(Route, SaysWhyAnEndIsMissing) {
  EXPECT_THAT(route_on(world_from({"-- Ex"}), "Ex").reason, HasSubstr("He, is not in sight"));
  EXPECT_THAT(route_on(world_from({"He He Ex"}), "Ex").reason, HasSubstr("is on 2 cells"));
  EXPECT_THAT(route_on(world_from({"He --"}), "Ex").reason, HasSubstr("Ex, has not been seen"));
}

}  // namespace
}  // namespace mapsight::tiles
