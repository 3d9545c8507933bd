#include <bit>

#include "camera/set_cover.hpp"
#include "game.hpp"

namespace mapsight::board {
namespace {

TEST(Camera, GivesTheSwipeThatCentresACell) {
  Game game(Lines(3, "-- -- -- -- -- --"));
  const Camera& camera = game.see(view_of(Lines(3, "-- -- --"), "ltb"), {.centre = "E1"}).camera;
  EXPECT_EQ(camera.centre->swipe, cv::Point2d(-300, 100));
  EXPECT_EQ(camera.pixel(at("C1")), cv::Point2d(249.5, 49.5));
  EXPECT_EQ(camera.pixel(at("D1")), std::nullopt);
}

TEST(Camera, ACellUnderTheHudCannotBeClicked) {
  Game game(Lines(2, "-- --"));
  game.hud.all = {{"button", {140, 140, 60, 60}}};
  EXPECT_THAT(game.see({"## --", "-- --"}).camera.sight, ElementsAre(at("A1"), at("B1"), at("A2")));
}

TEST(Camera, LearnsTheGainFromASwipe) {
  Game game({"++ -- -- -- -- ++ -- -- -- --", "-- -- -- -- ++ ++ -- -- -- --", "-- -- -- -- -- -- -- -- -- --"});
  game.see(view_of({"++ -- --", "-- -- --", "-- -- --"}, "ltb"));
  const Camera& camera = game.see(view_of({"-- ++ --", "++ ++ --", "-- -- --"}, "tb"), {.swipe = {{-500, 0}}}).camera;
  EXPECT_NEAR(camera.gain.value.x, 0.8, 0.005);
  EXPECT_EQ(camera.gain.value.y, 1);
  EXPECT_NEAR(camera.swipe_to_centre(at("B2"))->x, 500, 3);
}

TEST(Camera, TheFewestStopsCoverWhatIsUnseen) {
  Game game(Lines(3, "-- -- -- -- -- -- -- -- -- --"));
  View view = view_of(Lines(3, "-- -- -- --"), "ltb");
  view.lattice.picture.height += 20;  // so that a centred cell has three whole rows about it, and three columns
  const std::vector<Stop>& stops = game.see(view).camera.stops;
  ASSERT_EQ(stops.size(), 2);
  EXPECT_EQ(stops[0].cell, at("F2"));
  EXPECT_EQ(stops[1].cell, at("I2"));
}

TEST(SetCover, IsAsSmallAsTheBestSubset) {
  cv::RNG random(2);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<CellSet> sets(10);
    for (CellSet& set : sets) set = CellSet(random.next() & random.next() & 0xFFFFU);
    const auto united = [&](unsigned chosen) {
      CellSet all;
      for (std::size_t i = 0; i < sets.size(); ++i) all |= ((chosen >> i) & 1U) != 0 ? sets[i] : CellSet{};
      return all;
    };
    const unsigned every = (1U << sets.size()) - 1;
    const CellSet all = united(every);
    int fewest = std::popcount(every);
    for (unsigned chosen = 0; chosen < every; ++chosen) {
      if (std::popcount(chosen) < fewest && united(chosen) == all) fewest = std::popcount(chosen);
    }
    unsigned found = 0;
    for (const std::size_t i : smallest_cover(sets)) found |= 1U << i;
    EXPECT_EQ(united(found), all);
    EXPECT_EQ(std::popcount(found), fewest);
  }
}

}  // namespace
}  // namespace mapsight::board
