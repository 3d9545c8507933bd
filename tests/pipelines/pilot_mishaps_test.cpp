// The pilot at other paces, and in games that do not go as planned.

#include <gmock/gmock.h>

#include "support/cases.hpp"
#include "support/practice.hpp"

namespace mapsight::test {
namespace {

using pilot::Action;
using testing::HasSubstr;

const Pipeline& seven_two() {
  static const Pipeline pipeline = blind_pilot("azurlane/chapter-07", {.map = "7-2"});
  return pipeline;
}

/// The pilot's results for the scenes of a case with a chapter of its own.
std::vector<Result> play_scenes(const std::string& name, const std::vector<int>& scenes, const std::string& setting) {
  Sequence pilot(Pipeline::load(case_path(name + "/chapter.yaml").string(), {"m", {"play=true", setting}}));
  std::vector<Result> results;
  results.reserve(scenes.size());
  for (const int number : scenes)
    results.push_back(pilot.run(drawn_scene(case_path(name + '/' + std::to_string(number) + ".scene.yaml"))));
  return results;
}

TEST(PilotClock, WaitsOutTheAnimationsAtAnyRateWithAndWithoutTheTime) {
  const Pipeline sirens =
      blind_pilot(source_path("tests/pipelines/mechanics.yaml").string(), {.map = "event_20220224_cn-D1"});
  for (const auto& [rate, timed] : {std::pair(0.7, true), {2, true}, {10, true}, {2, false}, {5, false}}) {
    pilot::Tally total;
    for (const Pipeline& pipeline : {seven_two(), sirens}) {
      BlindGame blind(map_of(pipeline), 7);
      blind.rate = rate;
      blind.timed = timed;
      Sequence pilot(pipeline);
      blind.play(pilot);
      EXPECT_TRUE(blind.game.cleared()) << rate << ' ' << timed;
      total.taps += blind.game.tally().taps;
      total.while_busy += blind.game.tally().while_busy;
    }
    EXPECT_LE(total.while_busy, timed ? 1 : total.taps / 5) << rate;
  }
}

TEST(PilotClock, WaitsForAllTheSirensIfTheirTurnMayHaveCome) {
  const Pipeline unsure = blind_pilot(source_path("tests/pipelines/mechanics.yaml").string(),
                                      {"event_20220224_cn-D1", {"board.siren_moves={every: [2, 3], reach: 2}"}});
  int while_busy = 0;
  for (int seed = 1; seed <= 4; ++seed) {
    BlindGame blind(map_of(unsure), seed);
    Sequence pilot(unsure);
    blind.play(pilot);
    EXPECT_TRUE(blind.game.cleared()) << seed;
    while_busy += blind.game.tally().while_busy;
  }
  EXPECT_LE(while_busy, 1);
}

TEST(PilotClock, ANoticeAfterATapIsNoBattle) {
  BlindGame blind(map_of(seven_two()), 1);
  View view = blind.next_view();
  Sequence pilot(seven_two());
  double now = 0;
  int taps = 0;
  while (taps < 6 && now < 100) {
    const Result result = pilot.run({.inputs = {{"seen", Value::of(view)}, {"cover", Value::of(campaign_hud())}},
                                     .values = {{"time", Node::of_number(now += 0.5)}},
                                     .outputs = {"action", "board"}});
    const bool tap = result.get<Action>("action").kind == Action::Kind::tap;
    taps += tap ? 1 : 0;
    view.busy = tap || (!view.busy.empty() && std::fmod(now, 3) != 0) ? "banner" : "";
    EXPECT_EQ(result.get<board::Board>("board").battles, 0) << now;
  }
  EXPECT_EQ(taps, 6);
  EXPECT_LT(now, 30);
}

TEST(PilotClock, ActsOnTheFirstFrameAfterAMoveIsOver) {
  BlindGame blind(map_of(seven_two()), 1);
  blind.device.lost_taps = blind.device.lost_swipes = 0;
  blind.rate = 10;
  Sequence pilot(seven_two());
  int idle = 0;
  while (!blind.game.cleared() && blind.game.tally().frames < 2000) {
    idle += blind.step(pilot).kind == Action::Kind::wait && blind.game.at_rest() ? 1 : 0;
  }
  EXPECT_TRUE(blind.game.cleared());
  EXPECT_LT(idle, blind.game.tally().frames / 10);
}

TEST(PilotClock, NudgesTheCameraIfTheHudShowsAndOtherwiseGivesUp) {
  const auto first_deed = [](const Regions& hud) {
    Sequence pilot(seven_two());
    for (int second = 0;; ++second) {
      const Action action = pilot
                                .run({.inputs = {{"seen", Value::of(View{})}, {"cover", Value::of(hud)}},
                                      .values = {{"time", Node::of_number(second)}},
                                      .outputs = {"action"}})
                                .get<Action>("action");
      if (action.kind != Action::Kind::wait || second > 1000) return std::pair(action, second);
    }
  };
  Regions hud = campaign_hud();
  hud.screen = cv::Rect2d(0, 0, 1280, 720);
  const auto [nudge, soon] = first_deed(hud);
  EXPECT_EQ(nudge.kind, Action::Kind::swipe);
  EXPECT_LE(soon, 3);
  const auto [end, late] = first_deed({});
  EXPECT_THAT(end.why, HasSubstr("no map has been in sight"));
  EXPECT_EQ(std::pair(end.kind, late), std::pair(Action::Kind::give_up, 300));
}

TEST(PilotMishaps, UnderAutoSearchItFollowsTheGameAndMakesNoGesture) {
  for (int seed = 1; seed <= 4; ++seed) {
    BlindGame blind(map_of(seven_two()), seed);
    Sequence player(seven_two());
    Sequence watcher(seven_two());
    while (blind.game.state().battles < 5) {
      BlindGame watched = blind;
      View view = watched.next_view();
      view.busy = view.cells.empty() ? "" : "auto_search";
      const Result result = watcher.run({.inputs = {{"seen", Value::of(view)}, {"cover", Value::of(campaign_hud())}},
                                         .values = {{"time", Node::of_number(watched.game.time())}},
                                         .outputs = {"action", "board"}});
      ASSERT_EQ(result.get<Action>("action").kind, Action::Kind::wait);
      if (blind.step(player).kind == Action::Kind::tap) {
        EXPECT_EQ(result.get<board::Board>("board").battles, watched.game.state().battles) << seed;
      }
    }
  }
}

TEST(PilotMishaps, ASwitchThatLeavesTheCameraWhereItWasIsLost) {
  const Pipeline large = blind_pilot("azurlane/chapter-13", {.map = "13-2"});
  for (int seed = 1; seed <= 6; ++seed) {
    BlindGame blind(map_of(large), seed);
    blind.device.lost_taps = 0.4;
    Sequence pilot(large);
    while (!blind.game.cleared() && blind.game.tally().frames < 1000) {
      const int selected = blind.game.state().fleet().number;
      const Action action = blind.step(pilot);
      ASSERT_TRUE(!action.cell || action.fleet == selected) << seed;
    }
    EXPECT_TRUE(blind.game.cleared()) << seed;
  }
}

TEST(PilotMishaps, AfterADefeatTheOtherFleetPlaysOn) {
  for (int seed = 1; seed <= 4; ++seed) {
    BlindGame blind(map_of(seven_two()), seed);
    blind.device.lost_battles = 1;
    Sequence pilot(seven_two());
    int switches = 0;
    while (!blind.game.cleared() && blind.game.tally().frames < 600)
      switches += blind.step(pilot).target == "switch" ? 1 : 0;
    EXPECT_TRUE(blind.game.cleared()) << seed;
    EXPECT_TRUE(blind.game.state().fleets.front().sunk) << seed;
    EXPECT_LE(switches, 1) << seed;
  }
}

TEST(PilotMishaps, ADefeatIsFoundOutFromThreeScenes) {
  const std::vector<Result> results = play_scenes("mob-fleet-sunk", {1, 2, 3, 3, 3, 3, 3, 3}, "fleets=2");
  for (const Result& result : results) EXPECT_NE(result.get<Action>("action").target, "switch");
  const auto& board = results.back().get<board::Board>("board");
  EXPECT_EQ(board.fleets[1].cell, parse_cell_name("F4"));
  EXPECT_EQ(std::pair(board.fleets[0].sunk, board.selected), std::pair(true, 1));
}

TEST(PilotMishaps, TheSelectedFleetFightsIfTheUserSaysSo) {
  EXPECT_EQ(play_scenes("standby-fleet", {1}, "fleet=selected").front().get<Action>("action").cell,
            parse_cell_name("F1"));
  EXPECT_EQ(play_scenes("standby-fleet", {1}, "fleet=roles").front().get<Action>("action").target, "switch");
}

TEST(PilotMishaps, OnAnotherMapThanTheOneNamedItSoonGivesUp) {
  BlindGame blind(map_of(Pipeline::load("azurlane/chapter-07", {.map = "7-3"})), 2);
  Sequence pilot(blind_pilot(case_path("wrong-map/told.yaml").string(), {}));
  const Action last = blind.play(pilot);
  EXPECT_EQ(last.kind, Action::Kind::give_up);
  EXPECT_THAT(last.why, HasSubstr("fit this map"));
  EXPECT_LE(blind.game.tally().taps + blind.game.tally().swipes, 60);
}

}  // namespace
}  // namespace mapsight::test
