// What auto.yaml reads of the game's state: whether it is busy, a fleet in action, and the numbers that it prints.

#include <gmock/gmock.h>

#include <iostream>
#include <mapsight/board/board.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/types/file.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>
#include <set>

#include "pilot/src/play/action.hpp"
#include "support/grid.hpp"

namespace mapsight::test {
namespace {

View view_of(const Image& image) { return auto_pipeline().run(Value::of(image)).get<View>("view"); }

/// "B4 1T+FL" for each cell that a fleet shares.
std::vector<std::string> shared_cells(const View& view) {
  std::vector<std::string> cells;
  for (const ViewCell& cell : view.cells) {
    if (!cell.readings.text("fleet").empty())
      cells.push_back(cell_name({cell.col, cell.row}) + ' ' + cell.code + '+' + cell.readings.text("fleet"));
  }
  return cells;
}

// Model-labelled, from the pictures: a character for each of current-01 to -30, with "-" where none can be seen.
constexpr std::string_view fleet_numbers = "-21112111111112222211111121112";
constexpr std::string_view ammo_counts = "3-51-1522---554221-5-555453-54";

TEST(RealState, IsReadOnTodaysInterface) {
  SKIP_WITHOUT_DATA();
  const std::set<int> auto_search{2, 11, 12, 13, 15, 16, 17, 18, 19, 25};
  int numbers = 0;
  int counts = 0;
  int frame = 0;
  for (const Label& label : labels()) {
    if (label.group != "current") continue;
    SCOPED_TRACE(label.file);
    const View view = view_of(screenshot(label.file));
    const auto agrees = [&](std::optional<int> read, std::string_view truth) {
      EXPECT_TRUE(!read || truth[frame] == '-' || *read == truth[frame] - '0') << "read " << read.value_or(-1);
      return static_cast<int>(read.has_value());
    };
    numbers += agrees(view.readings.number("fleet_number"), fleet_numbers);
    counts += agrees(view.readings.number("ammo"), ammo_counts);
    EXPECT_EQ(view.busy, auto_search.contains(++frame) ? "auto_search" : "");
  }
  std::cout << numbers << " fleet numbers and " << counts << " counts of ammunition read\n";
  EXPECT_GE(numbers, 28);
  EXPECT_GE(counts, 14);
}

TEST(RealState, OfTheOtherInterfacesOnlyOneFrameIsUnderAutoSearch) {
  SKIP_WITHOUT_DATA();
  for (const Label& label : labels()) {
    if (label.group == "current") continue;
    EXPECT_EQ(view_of(screenshot(label.file)).busy, label.file == "rough-03.png" ? "auto_search" : "") << label.file;
  }
}

// Every frame that shows one of these was taken under auto-search, which is reported first.
TEST(RealState, AFlashADestinationOrANoticeMakesTheGameBusy) {
  SKIP_WITHOUT_DATA();
  const Pipeline pipeline = Pipeline::load("azurlane/auto", {.settings = {"view.busy.auto_search=null"}});
  for (const auto& [name, busy] : Named<std::string>{{"current-02", ""},
                                                     {"current-11", "spawning"},
                                                     {"current-12", "sailing"},
                                                     {"current-13", ""},
                                                     {"current-15", "sailing"},
                                                     {"current-16", "spawning"},
                                                     {"current-17", "sailing"},
                                                     {"current-18", "sailing"},
                                                     {"current-19", "spawning"},
                                                     {"current-25", ""},
                                                     {"rough-03", "banner"}}) {
    EXPECT_EQ(pipeline.run(Value::of(screenshot(name + ".png"))).get<View>("view").busy, busy) << name;
  }
}

TEST(RealState, UnderAutoSearchThePilotWaitsAndTheBoardFollows) {
  SKIP_WITHOUT_DATA();
  for (const std::string play : {"false", "true"}) {
    const Pipeline pipeline = Pipeline::load("azurlane/chapter-11", {.map = "11-4", .settings = {"play=" + play}});
    Sequence sequence(pipeline);
    std::vector<std::string> on_i3;  // an enemy appears there after the first frame
    for (const char* file : {"current-15.png", "current-17.png", "current-18.png"}) {
      const Result result = sequence.run(Value::of(screenshot(file)));
      on_i3.push_back(result.get<board::Board>("board").state[CellIndex{8, 2}].code);
      if (play == "true") {
        EXPECT_EQ(result.get<pilot::Action>("action").kind, pilot::Action::Kind::wait);
      }
    }
    EXPECT_THAT(on_i3, testing::ElementsAre("--", testing::_, testing::StartsWith("3"))) << "play=" << play;
  }
}

TEST(RealState, AFleetInActionSharesItsEnemysCell) {
  SKIP_WITHOUT_DATA();
  const View view = view_of(read_picture(data_path("../cases/fleet-in-action.jpg")));
  EXPECT_THAT(shared_cells(view), testing::ElementsAre("B4 1T+FL"));
  EXPECT_EQ(view.find(1, 3)->rule, "small_enemy");
  EXPECT_EQ(view.find(1, 4)->code, "--");
  EXPECT_EQ(view.readings.number("ammo"), 1);
  EXPECT_EQ(view.busy, "");
}

/// The truth of a scene with the further keys `more`, and what is read from its picture.
std::pair<View, View> drawn_and_read(const std::string& fleet, const std::string& more) {
  static const Pipeline render = Pipeline::load("azurlane/render");
  const std::string sea = "-- -- -- -- -- -- --";
  const std::string scene = "{format: 1, camera: {centre: [3.5, 2.5]}, layout: [" + sea + ',' + sea + ',' + sea + ',' +
                            sea + ',' + sea + "], state: [" + sea + ',' + sea + ", -- 2M -- " + fleet + " -- BO --," +
                            sea + ',' + sea + "], " + more + '}';
  const Result drawn = render.run(
      {.inputs = {{"scene", Value::of(File{.name = "scene", .bytes = scene})}}, .outputs = {"board.png", "truth"}});
  return {drawn.get<View>("truth"), view_of(drawn.get<Image>("board.png"))};
}

TEST(RenderedState, EveryNumberIsRead) {
  for (int ammo = 0; ammo <= 6; ++ammo) {
    const int fleet = 1 + ammo % 4;
    const auto [truth, view] = drawn_and_read("FL", cv::format("ammo: %d, fleet_number: %d", ammo, fleet));
    for (const View& one : {truth, view}) {
      EXPECT_EQ(one.readings.number("ammo"), ammo);
      EXPECT_EQ(one.readings.number("fleet_number"), fleet);
      EXPECT_EQ(one.busy, "");
    }
  }
}

TEST(RenderedState, ADestinationOrABannerMakesTheGameBusy) {
  for (const std::string theme : {"ocean", "night", "lagoon", "ice", "dusk", "storm"}) {
    for (const auto& [more, busy] : Named<std::string>{{"marks: {destination: [B3]}", "sailing"},
                                                       {"marks: {destination: [D2]}", "sailing"},
                                                       {"marks: {destination: [D4]}", "sailing"},
                                                       {"banner: true", "banner"}}) {
      const auto [truth, view] = drawn_and_read("FL", cv::format("%s, theme: %s", more.c_str(), theme.c_str()));
      EXPECT_EQ(truth.busy, busy);
      EXPECT_EQ(view.busy, busy) << more << ", " << theme;
    }
  }
}

TEST(RenderedState, TheShoresOfARowOfIslandsAreNoBanner) {
  static const Pipeline render = Pipeline::load("azurlane/render");
  for (const std::string theme : {"ocean", "night", "lagoon", "ice", "dusk", "storm"}) {
    for (const std::string land : {"-- -- ++ ++ ++ -- ++ ++", "-- ++ ++ ++ ++ ++ ++ --"}) {
      const char* sea = "-- -- -- -- -- -- -- --";
      const std::string scene =
          cv::format("{format: 1, theme: %s, camera: {centre: [3.5, 2.5]}, layout: [%s, %s, %s, %s, %s]}",
                     theme.c_str(), land.c_str(), land.c_str(), sea, land.c_str(), sea);
      const Result drawn = render.run(
          {.inputs = {{"scene", Value::of(File{.name = "scene", .bytes = scene})}}, .outputs = {"board.png"}});
      EXPECT_EQ(view_of(drawn.get<Image>("board.png")).busy, "") << scene;
    }
  }
}

TEST(RenderedState, EitherFleetSharesACellWithAShip) {
  for (const std::string fleet : {"FL", "Fl"}) {
    const auto [truth, view] = drawn_and_read("--", "ammo: 2, sharing: {B3: " + fleet + '}');
    EXPECT_THAT(shared_cells(truth), testing::ElementsAre("B3 2M+" + fleet));
    EXPECT_THAT(shared_cells(view), testing::ElementsAre(testing::MatchesRegex("B3 2.\\+" + fleet)));
    EXPECT_EQ(view.readings.number("ammo"), truth.readings.number("ammo"));
    EXPECT_THAT(to_text(view), testing::HasSubstr("in action: " + fleet + " on B3\n"));
  }
  EXPECT_THAT(shared_cells(drawn_and_read("--", "sharing: {F3: FL}").second), testing::ElementsAre("F3 BO+FL"));
}

TEST(Readings, ParametersFromBeforeThemStillDeclareThem) {
  Scratch scratch;
  const Pipeline pipeline = Pipeline::load(scratch.write("stored.yaml", R"(format: 1
extends: azurlane/auto
stages: {view: {with: {readings: null, shared: null, ammo: ammo, fleet_number: fleet_number, selected: FL, retired: [x]}}}
)"));
  const Value sample = Value::of(read_picture(source_path("samples/azurlane/7-2.png")));
  const View view = pipeline.run(sample).get<View>("view");
  EXPECT_EQ(view.readings.number("ammo"), 5);
  EXPECT_EQ(Json(view), Json(view_of(sample.as<Image>())));
}

TEST(Readings, APipelineDeclaresItsOwnForTheViewAndForCells) {
  const Pipeline pipeline = Pipeline::load(
      "azurlane/auto",
      {.settings = {"view.readings={turn: {from: fleet_number}, shells: {from: ammo, cells: true, caption: left}}"}});
  const View view = pipeline.run(Value::of(read_picture(source_path("samples/azurlane/7-2.png")))).get<View>("view");
  EXPECT_THAT(to_text(view),
              testing::AllOf(testing::HasSubstr("\nturn: 1\n"), testing::HasSubstr("\nleft: 5 on E4\n")));

  const Json json = view;
  EXPECT_EQ(json.at("turn"), 1);
  const View again = decode_input({"view", "view"}, json.dump(), "view.json").as<View>();
  EXPECT_EQ(again.readings.number("turn"), 1);
  EXPECT_EQ(again.find(4, 3)->readings.number("shells"), 5);

  const auto clashing = [] { Pipeline::load("azurlane/auto", {.settings = {"view.readings.rows={from: ammo}"}}); };
  EXPECT_THAT(clashing, testing::ThrowsMessage<PipelineError>(testing::HasSubstr("cannot be called \"rows\"")));
}

}  // namespace
}  // namespace mapsight::test
