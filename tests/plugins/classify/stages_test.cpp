#include <gmock/gmock.h>

#include <mapsight/harness.hpp>
#include <mapsight/types/view.hpp>

#include "scene.hpp"

namespace mapsight::classify {
namespace {

using Settings = std::map<std::string, std::string>;
using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string wide_box = "{x: [-8, 8], y: [-8, 8]}";
const std::string point_box = "{x: [8, 8], y: [-8, -8]}";
const std::string unit_box = "{x: [-0.5, 0.5], y: [-0.5, 0.5]}";
const std::string triangle_figure = "[[[-0.4, 0.3], [0, -0.4], [0.4, 0.3]]]";
const std::string centre_place = "[{origin: {x: [-0.1, 0.1], y: [-0.1, 0.1]}}]";

Harness stage_with(const std::string& stage, const Settings& settings, const Cells& cells = open_sea(1, 1)) {
  Harness harness("classify." + stage);
  for (const auto& [name, yaml] : settings) harness.set(name, yaml);
  harness.input("cells", cells);
  return harness;
}

TEST(Detectors, LookOnlyWhereAnotherSawSomething) {
  Cells cells = open_sea(3, 1);
  for (const int col : {0, 2})
    paint(cells, *cells.find(col, 0), {{-0.4F, 0.3F}, {0, -0.4F}, {0.4F, 0.3F}}, {255, 255, 255});
  Harness shape = stage_with("shape", {{"figure", triangle_figure}, {"places", centre_place}, {"code", "TR"}}, cells);
  EXPECT_EQ(shape.run().get<Evidence>("evidence").sightings.size(), 2);

  const Evidence seen = shape.input("where", Evidence{{{1, 0}, {2, 0}, {9, 9}}}).run().get<Evidence>("evidence");
  ASSERT_EQ(seen.sightings.size(), 1);
  EXPECT_EQ(seen.sightings[0].col, 2);
  EXPECT_EQ(seen.sightings[0].code, "TR");
  EXPECT_TRUE(seen.sightings[0].area.contains(cells.find(2, 0)->centre));
}

TEST(Detectors, PassOverTheCellsOfAnother) {
  Harness any = stage_with("colour", {{"patches", "[{colour: {}, box: " + unit_box + "}]"}}, open_sea(3, 1));
  any.input("where", Evidence{{{0, 0}, {1, 0}}}).input("unless", Evidence{{{0, 0}, {2, 0}}});
  const Evidence seen = any.run().get<Evidence>("evidence");
  ASSERT_EQ(seen.sightings.size(), 1);
  EXPECT_EQ(seen.sightings[0].col, 1);
}

TEST(Propose, GivesCodesToTheListedCuesThatAreSureEnough) {
  Harness propose("classify.propose");
  propose.set("codes", "{0M: _M}").set("threshold", "0.7");
  propose.input("from", Evidence{{{0, 0, "0M", 0.6}, {1, 0, "0M", 0.8}, {2, 0, "++", 0.9}}});
  const Evidence seen = propose.run().get<Evidence>("evidence");
  ASSERT_EQ(seen.sightings.size(), 1);
  EXPECT_EQ(seen.sightings[0].col, 1);
  EXPECT_EQ(seen.sightings[0].code, "_M");
}

TEST(Detectors, SurviveTheEndsOfTheirRangesOnAnyPicture) {
  const std::vector<std::pair<std::string, Settings>> cases{
      {"shape",
       {{"figure", "[[[-4, 4], [0, -4], [4, 4]]]"},
        {"margin", "0.5"},
        {"contrast", "1"},
        {"places", "[{scale: 4, origin: " + wide_box + "}]"}}},
      {"shape",
       {{"figure", triangle_figure},
        {"margin", "0.02"},
        {"contrast", "1"},
        {"places", "[{scale: 0.25, origin: " + wide_box + "}]"}}},
      {"shape", {{"figure", triangle_figure}, {"contrast", "255"}, {"places", "[{origin: " + point_box + "}]"}}},
      {"colour", {{"patches", "[{colour: {}, box: " + wide_box + "}, {colour: {}, box: " + point_box + "}]"}}},
      {"texture", {{"box", wide_box}, {"reach", "1"}}},
      {"texture", {{"box", point_box}, {"reach", "0"}}},
      {"shadow", {{"box", wide_box}}},
      {"unseen", {{"box", point_box}}},
      {"ground_frame", {{"width", "0.3"}}},
      {"ground_frame", {{"width", "0.01"}}}};
  Cells cluttered = open_sea(1, 1, 64);
  cluttered.image.pixels = clutter({64, 64}, 1);
  for (const Cells& cells : {open_sea(1, 1, 1), open_sea(1, 1, 64), cluttered}) {
    for (const auto& [stage, settings] : cases) {
      const Result result = stage_with(stage, settings, cells).set("threshold", "0.01").run();
      ASSERT_EQ(result.status, Status::ok) << stage << ": " << result.reason;
      for (const Sighting& sighting : result.get<Evidence>("evidence").sightings) EXPECT_LE(sighting.score, 1) << stage;
    }
  }
}

TEST(Detectors, SayWhatIsWrongWithACue) {
  const auto refuses = [](const std::string& stage, const Settings& settings, const std::string& words) {
    EXPECT_THAT([&] { return stage_with(stage, settings).run(); }, ThrowsMessage<PipelineError>(HasSubstr(words)));
  };
  refuses("shape", {{"figure", "[[[0, 0], [1, 1]]]"}, {"places", centre_place}}, "three points");
  refuses("shape", {{"figure", triangle_figure}, {"margin", "0.5"}, {"places", centre_place}}, "lower the margin");
  refuses("shadow", {{"box", "{x: [1, -1], y: [0, 1]}"}}, "runs backwards");
  refuses("shadow", {{"box", unit_box}, {"code", "BOSS"}}, "\"BOSS\" is no code");
  refuses("colour", {{"patches", "[]"}}, "at least one");
  refuses("colour", {{"patches", "[{colour: {value: [1, 0]}, box: " + unit_box + "}]"}}, "only hue wraps");
  refuses("fuse", {{"rules", "{odd: {code: XX, none: {a: 0.5}}}"}}, "rule \"odd\" needs a cue");
}

TEST(Detectors, TheHudsPartsTellTheMode) {
  Cells cells = open_sea(2, 1);
  cells.hud.all.push_back({.name = "radar"});
  EXPECT_EQ(stage_with("hud", {{"region", "radar"}}, cells).run().get<Evidence>("evidence").sightings.size(), 2);
  EXPECT_EQ(stage_with("hud", {{"region", "sonar"}}, cells).run().get<Evidence>("evidence").sightings.size(), 0);
}

TEST(Detectors, AMarginIsUnseenEvenWhereTheHudDoesNotCount) {
  for (const bool outside : {false, true}) {
    Cells cells = open_sea(1, 1);
    cells.hud.all.push_back({"cover", {0, 0, 1e4, 1e4}, outside});
    const Result result =
        stage_with("unseen", {{"box", "{x: [-0.1, 0.1], y: [-0.1, 0.1]}"}, {"hud", "false"}}, cells).run();
    EXPECT_EQ(result.get<Evidence>("evidence").sightings.size(), outside ? 1 : 0);
  }
}

TEST(FuseStage, RefusesAScoreThatIsNoNumber) {
  const Result result = stage_with("fuse", {}).input("evidence", Evidence{{{0, 0, "", std::nan("")}}}).run();
  EXPECT_EQ(result.status, Status::error);
  EXPECT_THAT(result.reason, HasSubstr("a score is from 0 to 1"));
}

TEST(FuseStage, WarnsOfARuleThatNamesNoDetector) {
  const Result result = stage_with("fuse", {{"rules", "{boss: {code: BO, all: {eyes: 0.5}}}"}}).run();
  EXPECT_EQ(result.get<View>("view").cells.at(0).code, "--");
  EXPECT_THAT(result.warnings, testing::ElementsAre(HasSubstr("\"eyes\", which is no detector stage")));
}

}  // namespace
}  // namespace mapsight::classify
