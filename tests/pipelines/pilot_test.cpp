// The shipped pipelines play practice games, from exact views. tests/python/test_pilot.py plays drawn ones.

#include <gmock/gmock.h>

#include "support/practice.hpp"

namespace mapsight::test {
namespace {

using pilot::Action;
using pilot::Verdict;
using testing::HasSubstr;

const Pipeline& seven_two() {
  static const Pipeline pipeline = blind_pilot("azurlane/chapter-07", {.map = "7-2"});
  return pipeline;
}

int wrong_gestures(const pilot::Tally& tally) { return tally.while_busy + tally.on_hud + tally.off_screen; }

TEST(Pilot, ClearsAMapOfEachMechanicWithTheBossFleet) {
  const std::string file = source_path("tests/pipelines/mechanics.yaml").string();
  const Node chapter = read_yaml(file);
  int gestures = 0;
  int refused = 0;
  for (const Node::Entry& entry : chapter.find("maps")->entries) {
    const Pipeline pipeline = blind_pilot(file, {.map = entry.key});
    BlindGame blind(map_of(pipeline), 1);
    Sequence pilot(pipeline);
    const Action last = blind.play(pilot);
    EXPECT_TRUE(blind.game.cleared()) << entry.key << ": " << last.why;
    EXPECT_EQ(blind.game.state().fleet().number, std::ssize(blind.game.state().fleets)) << entry.key;
    EXPECT_EQ(wrong_gestures(blind.game.tally()), 0) << entry.key;
    gestures += blind.game.tally().taps + blind.game.tally().swipes;
    refused += blind.game.tally().refused;
  }
  EXPECT_LE(refused, gestures / 10);
}

TEST(Pilot, CountsBattlesAndJudgesEachGestureAsTheGameDid) {
  std::set<Verdict> verdicts;
  for (int seed = 1; seed <= 4; ++seed) {
    BlindGame blind(map_of(seven_two()), seed);
    blind.device.lost_taps = 0.15;
    Sequence pilot(seven_two());
    std::optional<Verdict> expected;
    while (!blind.game.cleared() && blind.game.tally().frames < 500) {
      const board::State before = blind.game.state();
      const Action action = blind.step(pilot);
      if (action.kind == Action::Kind::wait) continue;
      EXPECT_EQ(blind.last.get<board::Board>("board").battles, before.battles);
      if (expected) {
        EXPECT_EQ(action.last == Verdict::refused ? Verdict::lost : action.last, expected) << seed;
        verdicts.insert(*expected);
      }
      const std::optional<CellIndex> now = blind.game.state().fleet().cell;
      expected = now == action.cell ? Verdict::made : now == before.fleet().cell ? Verdict::lost : Verdict::cut_short;
      if (!action.cell) expected.reset();
    }
    EXPECT_TRUE(blind.game.cleared());
  }
  EXPECT_EQ(verdicts, (std::set{Verdict::made, Verdict::lost, Verdict::cut_short}));
}

TEST(Pilot, KeepsTheRolesWhicheverFleetFightsTheBossAndWhateverNumberIsRead) {
  for (const int boss_fleet : {1, 2}) {
    const Pipeline pipeline =
        blind_pilot("azurlane/chapter-07", {.map = "7-2", .settings = {"boss_fleet=" + std::to_string(boss_fleet)}});
    BlindGame blind(map_of(pipeline), 2);
    blind.stuck_number = true;
    Sequence pilot(pipeline);
    blind.play(pilot);
    ASSERT_TRUE(blind.game.cleared());
    EXPECT_EQ(blind.game.state().fleet().number, boss_fleet);
    EXPECT_EQ(blind.game.state().fleet().ammo, board::full_ammo - 1) << boss_fleet;  // it fought nothing else
  }
}

TEST(Pilot, PlaysWithOneFleetThoughItExpectsTwo) {
  BlindGame blind(map_of(seven_two()), 3, 1);
  Sequence pilot(seven_two());
  blind.play(pilot);
  EXPECT_TRUE(blind.game.cleared());
}

TEST(Pilot, StartsAtAnyMomentOfAGame) {
  for (int frames = 5; frames < 65; frames += 6) {
    BlindGame blind(map_of(seven_two()), frames);
    Sequence first(seven_two());
    blind.play(first, frames);
    Sequence second(seven_two());
    EXPECT_NE(blind.play(second).kind, Action::Kind::give_up) << frames;
    EXPECT_TRUE(blind.game.cleared()) << frames;
  }
}

TEST(Pilot, PlaysTheSameGameWhenRestartedFromItsFileAfterEveryFrame) {
  for (const Pipeline& pipeline : {seven_two(), blind_pilot("azurlane/explore", {})}) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.path() / "board.json";
    BlindGame steady_game(map_of(seven_two()), 5);
    BlindGame restarted_game = steady_game;
    Sequence steady(pipeline);
    while (!steady_game.game.cleared() && steady_game.game.tally().frames < 200) {
      Sequence restarted(pipeline);
      if (exists(file)) restarted.restore("board", file);
      ASSERT_EQ(Json(restarted_game.step(restarted)), Json(steady_game.step(steady)));
      ASSERT_TRUE(restarted.save("board", file));
    }
    EXPECT_TRUE(restarted_game.game.cleared());
    const Pipeline planner = Pipeline::load("azurlane/plan");
    EXPECT_EQ(planner.run(read_input(planner.inputs().front(), file)).reason, "");
  }
}

TEST(Pilot, ExploresMapsWithNoLayout) {
  const Pipeline explorer = blind_pilot("azurlane/explore", {});
  for (const int index : {3, 22, 41, 63}) {
    BlindGame blind(campaign_maps().at(index).map, index);
    Sequence pilot(explorer);
    blind.play(pilot);
    EXPECT_TRUE(blind.game.cleared()) << blind.game.map().name;
    EXPECT_EQ(wrong_gestures(blind.game.tally()), 0);
  }
}

TEST(Pilot, LearnsAStepLimitAndAWallThatItWasNotToldOf) {
  board::Map map = map_of(seven_two());
  map.step_limit = 2;
  map.walls = {{{2, 2}, {3, 2}}, {{3, 2}, {4, 2}}};  // left and right of the boss
  BlindGame blind(map, 1);
  Sequence pilot(seven_two());
  blind.play(pilot);
  EXPECT_TRUE(blind.game.cleared());
  EXPECT_GT(blind.game.tally().refused, 0);
}

TEST(Pilot, FetchesAmmoBeforeItRunsOut) {
  const Pipeline pipeline =
      blind_pilot("azurlane/campaign", {.settings = {"fleets=1", "board.layout=[MA -- ME ME ME --, SP -- ME ME ME MB]",
                                                     "board.spawns=[{battle: 0, enemy: 6}, {battle: 6, boss: 1}]"}});
  BlindGame blind(map_of(pipeline), 1, 1);
  Sequence pilot(pipeline);
  blind.play(pilot);
  EXPECT_TRUE(blind.game.cleared());
  EXPECT_EQ((blind.game.state().cells[{0, 0}].spent), board::supply_ammo);
  EXPECT_EQ(blind.game.state().fleet().ammo, 1);  // 5 and 3, less 7 battles
}

TEST(Pilot, GivesUpWithTheReason) {
  const auto reason = [](BlindGame blind) {
    Sequence pilot(seven_two());
    const Action last = blind.play(pilot);
    EXPECT_EQ(last.kind, Action::Kind::give_up);
    EXPECT_EQ(blind.step(pilot).kind, Action::Kind::give_up);
    return last.why;
  };
  BlindGame frozen(map_of(seven_two()), 1);
  frozen.device.lost_taps = frozen.device.lost_swipes = 1;
  EXPECT_THAT(reason(frozen), HasSubstr("the game has not answered"));

  board::Map endless = map_of(seven_two());
  endless.spawns.back().battle = 50;  // the boss's
  EXPECT_THAT(reason({endless, 1}), HasSubstr("no battle was won in 200 gestures"));
}

TEST(Pilot, IsLeftOutUnlessItPlays) {
  const Pipeline reader = Pipeline::load("azurlane/chapter-07", {.map = "7-2"});
  EXPECT_THAT(reader.outputs(), testing::ElementsAre("view", "board", "plan"));
  EXPECT_THAT([&] { std::ignore = reader.run({.outputs = {"action"}}); },
              testing::ThrowsMessage<PipelineError>(HasSubstr("only with pilot.play=true")));

  Scratch scratch;
  const auto load = [&](const std::string& more) {
    return Pipeline::load(scratch.write("mine.yaml", "format: 1\nextends: azurlane/chapter-07\n" + more));
  };
  EXPECT_THAT(load("stages: {plan: null}\noutputs: {plan: null}").outputs(), testing::ElementsAre("view", "board"));
  EXPECT_THAT([&] { load("stages: {pilot: {when: paly}}"); },
              testing::ThrowsMessage<PipelineError>(HasSubstr("did you mean \"play\"")));
  EXPECT_THAT([&] { load("stages: {pilot: {when: give_up_after}}"); },
              testing::ThrowsMessage<PipelineError>(HasSubstr("true or false")));
}

}  // namespace
}  // namespace mapsight::test
