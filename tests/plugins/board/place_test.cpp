#include "game.hpp"

namespace mapsight::board {
namespace {

const Lines open_water(4, "-- -- -- -- -- -- -- -- -- -- -- --");
const Lines patch(4, "-- -- -- --");
const Lines strait{"-- -- -- -- -- ++ -- -- -- --", "-- -- -- -- -- ++ ++ -- -- --", "-- -- -- -- ME -- -- -- -- MB"};

TEST(Place, ByBorders) { EXPECT_EQ(Game(open_water).see(view_of(patch, "rtb")).camera.origin, at("I1")); }

TEST(Place, ByLandAndObjects) {
  EXPECT_EQ(Game(strait).see(view_of({"-- ++ -- --", "-- ++ ++ --", "2M -- -- --"}, "tb")).camera.origin, at("E1"));
}

TEST(Place, OpenWaterIsAmbiguousAndChangesNoCell) {
  Game game(open_water);
  const Board& board = game.see(view_of(patch, "tb"));
  EXPECT_EQ(board.camera.origin, std::nullopt);
  EXPECT_THAT(to_text(board), HasSubstr("ambiguous: the view may be centred on"));
  EXPECT_EQ(board.state, game.maps.front().state);
}

TEST(Place, ASwipeCarriesThePositionOverOpenWater) {
  Game game(open_water);
  game.see(view_of({"FL -- -- --", "Fl -- -- --", patch[2], patch[3]}, "ltb"));
  const Camera& camera = game.see(view_of(patch, "tb"), {.swipe = {{-200, 0}}}).camera;
  EXPECT_EQ(camera.origin, at("C1"));
  EXPECT_EQ(camera.shift, cv::Point2d(2, 0));
}

TEST(Place, AnIgnoredSwipeShows) {
  Game game(open_water);
  game.see(view_of(patch, "ltb"));
  const Camera& camera = game.see(view_of(patch, "ltb"), {.swipe = {{-300, 0}}}).camera;
  EXPECT_EQ(camera.origin, at("A1"));
  EXPECT_EQ(camera.shift, cv::Point2d(0, 0));
  EXPECT_TRUE(camera.swipe_ignored);
  EXPECT_EQ(camera.gain.value, cv::Point2d(1, 1));
}

TEST(Place, NoSwipeTakesTheCameraOffTheMap) {
  Game game(open_water);
  game.see(view_of(patch, "ltb"));
  for (int i = 0; i < 20; ++i) {
    const std::optional<CellIndex> origin = game.see(view_of(patch, ""), {.swipe = {{900, 900}}}).camera.origin;
    EXPECT_TRUE(!origin || game.board.state.contains(*origin + CellIndex{1, 1}));
  }
}

TEST(Place, AMissedBorderLeavesTheBackdropOutOfTheBoard) {
  Game game({"++ ME -- --", "-- ++ ++ --", "SP -- ME ++"});
  game.see(view_of({"-- ++ 1L -- --", "-- -- ++ ++ --", "-- FL -- -- ++"}, "rtb"));
  EXPECT_EQ(game.board.camera.origin, (CellIndex{-1, 0}));
  EXPECT_THAT(game.state(), ElementsAre("++ 1L -- --", "-- ++ ++ --", "FL -- -- ++"));
}

TEST(Place, NamesTheMapThatFitsAndFollowsAChange) {
  Game game({"SP ME ++ --", "-- ++ ++ ME"});
  game.maps.push_back(Game({"++ ++ SP ME --", "ME -- -- ++ ++"}).maps.front());
  game.maps[0].map.name = "first";
  game.maps[1].map.name = "second";
  EXPECT_EQ(game.see({"++ ++ FL 2M --", "1L -- -- ++ ++"}).map.name, "second");
  EXPECT_EQ(game.see({"FL 1L ++ --", "-- ++ ++ 3C"}).map.name, "first");
  EXPECT_EQ(game.board.views, 1);
}

TEST(Place, AHandWrittenBoardIsCarriedOnWhileMapsCompete) {
  Game game({"SP ME ++ -- MB", "-- ++ ++ ME --"});
  game.maps.push_back(Game({"++ ++ SP ME --", "ME -- -- ++ ++"}).maps.front());
  from_node(parse_yaml("{layout: [SP ME ++ -- MB, -- ++ ++ ME --], state: [FL == ++ -- --, -- ++ ++ 3C --]}", "b.yaml"),
            game.board);
  EXPECT_EQ(game.see({"FL -- ++ -- --", "-- ++ ++ ## --"}).battles, 1);
  EXPECT_THAT(game.state(), ElementsAre("FL == ++ -- --", "-- ++ ++ 3C --"));
}

TEST(Place, AMisplacedBoardDoesNotConfirmItselfForEver) {
  const Lines seen{"2M -- 1L ++", "3C MY -- ++", "FL Fl 2L --"};
  Game game({"ME -- ME ++ -- -- -- -- --", "ME MM -- ++ -- -- -- -- --", "SP SP ME -- -- -- -- -- --"});
  game.see(view_of(seen, "ltb"));
  for (const CellIndex cell : game.board.state.places()) {
    if (cell.col < 3) std::swap(game.board.state[cell], game.board.state[cell + CellIndex{5, 0}]);
  }
  game.board.camera.origin = at("F1");
  EXPECT_EQ(game.see(view_of(seen, "ltb")).camera.origin, at("A1"));
  EXPECT_THAT(to_text(game.board), HasSubstr("earlier views were misplaced"));
  EXPECT_EQ(game["F1"].code, "??");
}

TEST(Place, ABoardOfAnotherMapIsRefused) {
  Game game(open_water);
  game.board = Game(strait).maps.front();
  EXPECT_THAT(error_of([&] { game.see(patch); }), HasSubstr("is of another map"));
}

TEST(Place, AViewWithNoCellsOrGeometryIsNoResult) {
  View flat = view_of(patch);
  flat.lattice.homography = cv::Matx33d::zeros();
  EXPECT_THROW(Game(open_water).see(flat), NoResult);
  EXPECT_THROW(Game().see(View{}), NoResult);
}

TEST(Place, AFleetMayHaveFoughtAndTakenTheCameraWithIt) {
  const std::string water = "-- -- -- -- -- -- -- --";
  for (const Report& report : {Report{}, Report{.moved = {"H2"}}}) {
    Game game({water, "-- -- -- -- -- -- SP ME", water});
    View before = view_of({"-- -- -- --", "-- -- FL 2C", "-- -- -- --"}, "rtb");
    View after = view_of({"-- -- --", "-- -- FL", "-- -- --"}, "rtb");
    before.lattice.picture.width = after.lattice.picture.width = 500;  // the fleet is in the middle of both
    game.see(before);
    EXPECT_EQ(game.see(after, report).camera.origin, at("F1"));
    EXPECT_EQ(game.board.battles, 1);
  }
}

TEST(Place, AFleetInTheMiddleDoesNotProveThatTheCameraStayed) {
  Game game({"-- -- -- -- -- -- -- --", "-- -- -- -- -- ++ SP --", "-- -- -- -- -- -- -- --"});
  View before = view_of({"-- -- -- --", "-- ++ FL --", "-- -- -- --"}, "rtb");
  View after = view_of({"-- -- --", "++ -- FL", "-- -- --"}, "rtb");
  before.lattice.picture.width = after.lattice.picture.width = 500;
  game.see(before);
  EXPECT_EQ(game.see(after).camera.origin, at("F1"));
}

TEST(Place, AViewOfTheRightSizeThatBreaksTheLayoutDoesNotFit) {
  Game game({"SP -- ++ ME -- --", "-- -- ++ -- -- MB", "ME -- -- -- MM --"});
  EXPECT_EQ(game.see({"-- 2M -- -- MY --", "MY -- -- 1L -- --", "-- FL ++ -- -- 3C"}).camera.doubt,
            "the view does not fit this map");
}

}  // namespace
}  // namespace mapsight::board
