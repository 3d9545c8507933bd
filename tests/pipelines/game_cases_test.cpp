#include <gmock/gmock.h>

#include <mapsight/board/rules/state.hpp>
#include <mapsight/files.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/pathfind/plan.hpp>
#include <mapsight/pipeline.hpp>
#include <sstream>

#include "support/cases.hpp"
#include "support/labels.hpp"

/// Short games in which a board or a plan can go wrong. Each is a folder of scenes in cases/, drawn and then read.
namespace mapsight::test {
namespace {

using board::Board;
using pathfind::Plan;
using testing::ElementsAre;
using testing::IsEmpty;

const std::string mechanics = source_path("tests/pipelines/mechanics.yaml").string();

struct Step {
  Board board;
  Plan plan;

  [[nodiscard]] std::string code(std::string_view cell) const { return board.state[*parse_cell_name(cell)].code; }
  [[nodiscard]] std::string goal() const { return plan.goal ? cell_name(*plan.goal) : "none"; }
  [[nodiscard]] std::string click() const { return plan.clicks.empty() ? "none" : cell_name(plan.clicks[0].cell); }
  [[nodiscard]] std::vector<std::string> followed() const {
    std::vector<std::string> moves;
    moves.reserve(board.followed.size());
    for (const board::Link& move : board.followed) moves.push_back(cell_name(move.from) + ' ' + cell_name(move.to));
    return moves;
  }
};

std::vector<Step> run_case(const std::string& name, const std::string& chapter, const std::string& map,
                           const std::vector<std::string>& settings = {}) {
  const Pipeline pipeline = Pipeline::load(chapter, {.map = map, .settings = settings});
  Sequence game(pipeline);
  const std::filesystem::path values = case_path(name + "/values");
  std::istringstream lines(std::filesystem::exists(values) ? read_file(values, limits::yaml_bytes) : "");
  std::vector<Step> steps;
  for (int number = 1;; ++number) {
    const std::filesystem::path scene = case_path(name + '/' + std::to_string(number) + ".scene.yaml");
    if (!std::filesystem::exists(scene)) return steps;
    Request request{.inputs = {{"screenshot", drawn_scene(scene)}}};
    if (std::string line; std::getline(lines, line)) {
      const Node given = parse_yaml(line, "values");
      for (const Node::Entry& entry : given.entries) request.values.emplace_back(entry.key, entry.value);
    }
    const Result result = game.run(request);
    steps.push_back({result.get<Board>("board"), result.get<Plan>("plan")});
  }
}

TEST(Boss, ThatIsDueIsSoughtBeforeAnyOtherFight) {
  EXPECT_EQ(run_case("boss-due", "azurlane/chapter-16", "16-1").back().goal(), "I6");
}

TEST(Boss, BehindAFleetIsNotForgotten) {
  const Step last = run_case("boss-forgotten", "azurlane/chapter-13", "13-4").back();
  EXPECT_EQ(last.code("J1"), "BO");
  EXPECT_EQ(last.goal(), "J1");
}

TEST(Boss, UnderTheFleetIsFoughtThere) {
  EXPECT_EQ(run_case("boss-under-fleet", "azurlane/chapter-03", "3-4").back().click(), "H3");
}

TEST(Boss, InStagesDoesNotEndTheMap) {
  const std::vector<Step> steps = run_case("boss-in-stages", "azurlane/chapter-15", "15-3");
  EXPECT_EQ(steps.front().board.battles, 3);
  EXPECT_EQ(steps.front().code("H5"), "SI");
  for (const Step& step : steps) EXPECT_THAT(step.board.conflicts, IsEmpty());
  EXPECT_EQ(steps.back().goal(), "H3");
}

TEST(Boss, IsLookedForBeforeTheTableSaysSo) {
  const std::vector<Step> steps = run_case("early-boss", "azurlane/chapter-16", "16-4");
  const auto shows_k1 = [](const board::Stop& stop) { return stop.cell.col >= 6 && stop.cell.row <= 3; };
  EXPECT_TRUE(std::ranges::none_of(steps[3].board.camera.stops, shows_k1));
  EXPECT_TRUE(std::ranges::any_of(steps[4].board.camera.stops, shows_k1));
}

void expect_no_battle_or_conflict(const Step& step) {
  EXPECT_EQ(step.board.battles, 0);
  EXPECT_THAT(step.board.conflicts, IsEmpty()) << step.board.conflicts.front().reason;
}

TEST(Enemies, FromAMysteryAreNoBattles) {
  const Step last = run_case("enemy-from-mystery", "azurlane/chapter-03", "3-1").back();
  expect_no_battle_or_conflict(last);
  EXPECT_EQ(last.code("D1"), "1C");
}

TEST(Enemies, AreAtHomeWhereTheMapsDataSays) {
  expect_no_battle_or_conflict(run_case("enemy-cells-of-14-4", "azurlane/chapter-14", "14-4").back());
  expect_no_battle_or_conflict(run_case("no-spawn-cells", mechanics, "event_20200423_cn-A1").back());
  expect_no_battle_or_conflict(run_case("fortress-read-as-enemy", mechanics, "war_archives_20210916_cn-A2").back());
}

TEST(Enemies, ThatMoveAreFollowed) {
  const std::vector<Step> steps = run_case("moving-enemies", mechanics, "event_20241219_cn-A1");
  EXPECT_THAT(steps[1].followed(), ElementsAre("B4 C4", "H4 G4"));
  EXPECT_THAT(steps[2].followed(), ElementsAre("C4 C3", "G4 G3"));
  expect_no_battle_or_conflict(steps[2]);
}

TEST(Enemies, AFortressIsFoughtSeenOrNot) {
  EXPECT_EQ(run_case("fortress", mechanics, "war_archives_20210916_cn-A2").back().click(), "F5");
}

TEST(Sirens, OneThatVanishesByAFleetHasCaughtIt) {
  EXPECT_EQ(run_case("caught-by-siren", mechanics, "event_20211028_cn-A1").back().click(), "B3");
}

TEST(Sirens, OneBehindAFleetHasCaughtItOnceTheOthersHaveMoved) {
  const Step last = run_case("siren-behind-fleet", mechanics, "event_20220224_cn-D3").back();
  EXPECT_THAT(last.followed(), ElementsAre("G5 E5", "C5 C6"));
  EXPECT_EQ(last.click(), "C6");
}

TEST(Sirens, OneReadAsAFleetMovesNoFleet) {
  const Step last = run_case("siren-read-as-fleet", mechanics, "event_20220224_cn-D1").back();
  EXPECT_EQ(last.code("D7"), "FL");
  EXPECT_EQ(last.code("E5"), "SI");
}

TEST(Sirens, CrossWalls) {
  const std::string chapter = case_path("siren-through-wall/chapter.yaml").string();
  EXPECT_THAT(run_case("siren-through-wall", chapter, "w").back().followed(), ElementsAre("B2 D2"));
}

TEST(Sirens, DoNotStandOnLand) {
  EXPECT_EQ(run_case("island-read-as-siren", "azurlane/chapter-07", "7-2").back().code("G4"), "++");
}

TEST(Plans, SwipeRatherThanClickOnTheSupportPanel) {
  const Plan plan = run_case("support-panel", "azurlane/chapter-15", "15-1", {"goal=A6"}).back().plan;
  ASSERT_FALSE(plan.clicks.empty());
  EXPECT_FALSE(plan.clicks.back().pixel);
  EXPECT_TRUE(plan.clicks.back().swipe);
}

TEST(Plans, KeepTheEnemyByTheBossForLast) {
  const Pipeline pipeline = Pipeline::load("azurlane/plan");
  const Result result = pipeline.run(read_input(pipeline.inputs().front(), case_path("order-of-targets/board.yaml")));
  EXPECT_EQ(result.get<Plan>("plan").goal, parse_cell_name("C3"));
}

TEST(Plans, FightTheEnemyThatBarsTheWayToAmmo) {
  const Pipeline pipeline = Pipeline::load("azurlane/plan");
  const Result result =
      pipeline.run(read_input(pipeline.inputs().front(), case_path("ammo-behind-an-enemy/board.yaml")));
  EXPECT_EQ(result.get<Plan>("plan").goal, parse_cell_name("A4"));
  EXPECT_THAT(result.get<Plan>("plan").blockers, ElementsAre(*parse_cell_name("A3")));
}

TEST(Views, OfASisterMapAreNotPlaced) {
  const Step step = run_case("sister-map", "azurlane/chapter-07", "7-3").back();
  EXPECT_FALSE(step.board.camera.placed());
  EXPECT_THAT(step.board.camera.doubt, testing::HasSubstr("7-2"));
  EXPECT_EQ(step.click(), "none");
}

TEST(Fleets, OfRealFramesAreTwoAndWhereTheyWereLastSeen) {
  SKIP_WITHOUT_DATA();
  const Pipeline pipeline = Pipeline::load("azurlane/chapter-11", {.map = "11-4"});
  Sequence game(pipeline);
  Board board;
  for (const char* file : {"current-15.png", "current-16.png", "current-17.png"}) {
    board = game.run(Value::of(screenshot(file))).get<Board>("board");
  }
  std::vector<std::string> cells;
  for (const board::Fleet& fleet : fleets_of(board)) cells.push_back(fleet.cell ? cell_name(*fleet.cell) : "none");
  EXPECT_THAT(cells, testing::UnorderedElementsAre("E6", "E4"));
}

}  // namespace
}  // namespace mapsight::test
