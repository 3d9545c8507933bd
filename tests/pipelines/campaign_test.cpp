#include <gmock/gmock.h>

#include <mapsight/files.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <regex>

#include "board/src/cell_math.hpp"
#include "board/src/files/table.hpp"
#include "support/labels.hpp"
#include "support/paths.hpp"
#include "support/sweep.hpp"

namespace mapsight::test {
namespace {

using board::Board;
using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path chapter_file(const std::string& map) {
  return source_path(cv::format("pipelines/azurlane/chapter-%02d.yaml", std::stoi(map)));
}

Pipeline explorer() { return Pipeline::load(source_path("pipelines/azurlane/explore.yaml")); }
Value sweep_sample(int number) {
  return Value::of(read_picture(source_path(cv::format("samples/azurlane/sweep/%d.png", number))));
}
std::vector<std::string> state_rows(const Board& board) { return table_rows(board.state, &board::CellState::code); }

/// The map cell of a view's cell (0, 0), by the label.
CellIndex labelled_origin(const Label& label, const View& view) {
  const cv::Point2d middle(label.size.width / 2.0, label.size.height / 2.0);
  const cv::Point2d offset = project(label.homography.inv(), middle) - project(view.lattice.homography.inv(), middle);
  return {cvRound(offset.x) - label.a1->first, cvRound(offset.y) - label.a1->second};
}

TEST(Campaign, ChaptersHoldTheReferenceMapsInBothModes) {
  SKIP_WITHOUT_DATA();
  const Json reference = Json::parse(read_file(data_path("azurlane/campaign.json"), limits::yaml_bytes));
  ASSERT_EQ(reference.size(), 64);
  const auto spawns_of = [](const Json& table) {
    std::vector<nlohmann::json> spawns;
    std::ranges::copy_if(table, std::back_inserter(spawns), [](const Json& spawn) { return spawn.size() > 1; });
    return spawns;
  };
  for (const auto& [name, map] : reference.items()) {
    for (const bool clear : {false, true}) {
      SCOPED_TRACE(name + (clear ? " in clear mode" : ""));
      const Pipeline pipeline = Pipeline::load(chapter_file(name), {name, {clear ? "clear=true" : "clear=false"}});
      const Json board = pipeline.run({.outputs = {"board"}}).get<Board>("board");
      EXPECT_TRUE(pipeline.warnings().empty());
      EXPECT_EQ(board["layout"], map["layout"]);
      EXPECT_EQ(board["ambush"], map["ambush"] && !clear);
      EXPECT_EQ(spawns_of(board["spawns"]),
                spawns_of(clear ? map.value("spawns_clear_mode", map["spawns"]) : map["spawns"]));
    }
  }
}

TEST(Campaign, PlacesTheLabelledFramesWithAndWithoutTheirMapsName) {
  SKIP_WITHOUT_DATA();
  std::array<int, 2> placed{};
  for (const Label& label : labels()) {
    if (label.map.empty()) continue;
    const Value picture = Value::of(screenshot(label.file));
    for (const bool named : {false, true}) {
      const Result result =
          Pipeline::load(chapter_file(label.map), {.map = named ? std::optional(label.map) : std::nullopt})
              .run(picture);
      const auto& board = result.get<Board>("board");
      if (!board.camera.origin) continue;
      EXPECT_EQ(board.map.name, label.map) << label.file;
      EXPECT_EQ(board.camera.origin, labelled_origin(label, result.get<View>("view"))) << label.file;
      ++placed.at(named);
    }
  }
  std::cout << "placed " << placed[1] << " with the map named, and " << placed[0] << " without\n";
  EXPECT_GE(placed[0], 26);
  EXPECT_GE(placed[1], 26);
}

TEST(Campaign, AFrameIsSeldomPlacedInAnotherChapter) {
  SKIP_WITHOUT_DATA();
  const Pipeline reader = Pipeline::load(source_path("pipelines/azurlane/auto.yaml"));
  int pairs = 0;
  int placed = 0;
  int placed_if_named = 0;
  int against_layout = 0;
  for (const Label& label : labels()) {
    if (label.map.empty()) continue;
    const Result read =
        reader.run({.inputs = {{"screenshot", Value::of(screenshot(label.file))}}, .outputs = {"view", "hud"}});
    for (int chapter = 1; chapter <= 16; ++chapter) {
      if (chapter == std::stoi(label.map)) continue;
      const auto maps = std::span(campaign_maps()).subspan(static_cast<std::size_t>(chapter - 1) * 4, 4);
      const Board board = board::track(maps, nullptr, read.get<View>("view"), read.get<Regions>("hud"), {}, {});
      ++pairs;
      placed += board.camera.placed();
      against_layout += board.conflicts.size() > 2;
      for (const Board& map : maps) {
        placed_if_named +=
            board::track({&map, 1}, nullptr, read.get<View>("view"), read.get<Regions>("hud"), {}, {}).camera.placed();
      }
    }
  }
  std::cout << placed << " of " << pairs << " placed, and " << placed_if_named << " of " << 4 * pairs
            << " with the map named\n";
  EXPECT_LE(placed_if_named, 10);  // measured: 9 of 1620
  EXPECT_LE(placed, 4);            // measured: 1 of 405
  EXPECT_EQ(against_layout, 0);
}

TEST(Campaign, PrintsThePublishedFrameWithItsIslands) {
  SKIP_WITHOUT_DATA();
  const Result result =
      Pipeline::load(chapter_file("7-2"), {.map = "7-2"}).run(Value::of(screenshot("current-01.png")));
  const std::string text = to_text(result.get<Board>("board"));
  // A cell that is covered may print as either.
  const std::regex board(R"(^   A  B  C  D  E  F  G  H
1 [-?]{2} \+\+ [-?]{2} -- -- 2M -- --
2 MY \+\+ \+\+ MY -- -- 3M --
3 -- -- FL -- -- -- -- ..
4 -- 1L -- MY -- 2L \+\+ \+\+
5 -- -- -- -- -- .. \+\+ \+\+
)");
  EXPECT_TRUE(std::regex_search(text, board)) << text;
}

TEST(Campaign, KeepsAndReportsAnEnemyOnOpenSea) {
  SKIP_WITHOUT_DATA();
  const Result result = Pipeline::load(chapter_file("3-4"), {.map = "3-4"}).run(Value::of(screenshot("rough-06.jpg")));
  const auto& board = result.get<Board>("board");
  EXPECT_EQ((board.state[{4, 1}].code), "Fl");  // it is in action there
  EXPECT_EQ((board.state[{4, 1}].under), "2C");
  EXPECT_THAT(to_text(board), HasSubstr("conflict: 2C at E2: the layout has -- there"));
}

TEST(Campaign, MergesThreeViewsInAnyOrderWithAndWithoutTheLayout) {
  SKIP_WITHOUT_DATA();
  const std::array pictures{Value::of(screenshot("current-20.png")), Value::of(screenshot("current-21.png")),
                            Value::of(screenshot("current-22.png"))};
  for (const Pipeline& pipeline :
       {Pipeline::load(chapter_file("11-4"), {.map = "11-4"}), Pipeline::load(chapter_file("11-4")), explorer()}) {
    std::set<std::vector<std::string>> boards;
    std::array order{0, 1, 2};
    do {
      Sequence game(pipeline);
      Board board;
      for (const int i : order) {
        board = game.run(pictures.at(i)).get<Board>("board");
        ASSERT_TRUE(board.camera.origin) << board.camera.doubt;
      }
      ASSERT_EQ(cv::Size(board.state.columns(), board.state.rows()), cv::Size(10, 8));
      std::vector<std::string> objects;
      for (const CellIndex cell : board.state.places()) {
        const std::string& code = board.state[cell].code;
        if (code != "--" && code != "++" && code != "??") objects.push_back(cell_name(cell) + ' ' + code);
      }
      EXPECT_THAT(objects, ElementsAre("G3 ss", "E4 Fl", "F4 FL", "H4 3C", "G6 2M"));
      boards.insert(state_rows(board));
    } while (std::ranges::next_permutation(order).found);
    EXPECT_THAT(boards, testing::SizeIs(1));
  }
}

TEST(Campaign, ExploringLeavesTheHudOutOfTheMap) {
  SKIP_WITHOUT_DATA();
  Sequence game(explorer());
  Board board;
  for (const char* file : {"current-14.png", "current-20.png", "current-21.png", "current-22.png"}) {
    board = game.run(Value::of(screenshot(file))).get<Board>("board");
  }
  EXPECT_EQ(cv::Size(board.state.columns(), board.state.rows()), cv::Size(10, 8));
}

TEST(Campaign, ViewsThatShareLittleAreStitchedRightlyOrNotAtAll) {
  SKIP_WITHOUT_DATA();
  // Each pair with the tiles that its two labels give to the selected fleet.
  using Shot = std::pair<std::string, cv::Point2d>;
  int stitched = 0;
  for (auto [first, second] : {std::pair<Shot, Shot>{{"current-08.png", {7, 7}}, {"current-09.png", {5, 2}}},
                               std::pair<Shot, Shot>{{"current-23.png", {4, 8}}, {"current-24.png", {6, 9}}}}) {
    for (int turn = 0; turn < 2; ++turn, std::swap(first, second)) {
      const auto from_fleet = [](const Shot& shot) {
        const Label& label = label_of(shot.first);
        return project(label.homography.inv(), cv::Point2d(label.size.width, label.size.height) / 2) - shot.second;
      };
      Sequence game(explorer());
      game.run(Value::of(screenshot(first.first)));
      const board::Camera camera = game.run(Value::of(screenshot(second.first))).get<Board>("board").camera;
      std::cout << second.first << ": " << (camera.origin ? "stitched" : camera.doubt) << '\n';
      EXPECT_EQ(camera.doubt.empty(), camera.shift.has_value());
      if (camera.shift) {
        ++stitched;
        EXPECT_LT(cv::norm(*camera.shift - (from_fleet(second) - from_fleet(first))), 0.2) << second.first;
      }
    }
  }
  EXPECT_GE(stitched, 2);
}

TEST(Campaign, ASavedBoardCarriesOnAsIfNothingHadStopped) {
  for (const Pipeline& pipeline : {Pipeline::load(chapter_file("11-4"), {.map = "11-4"}), explorer()}) {
    const Scratch scratch;
    const std::filesystem::path file = scratch.path() / "board.json";
    Sequence steady(pipeline);
    for (int number = 1; number <= 3; ++number) {
      Sequence restarted(pipeline);
      if (number > 1) restarted.restore("board", file);
      Json expected = steady.run(sweep_sample(number)).get<Board>("board");
      const Json resumed = restarted.run(sweep_sample(number)).get<Board>("board");
      // One lattice is tracked and the other found afresh, so they differ in their last digits.
      for (const char* key : {"homography", "stops"}) expected["camera"][key] = resumed["camera"][key];
      EXPECT_EQ(Json::diff(expected, resumed).dump(), "[]");
      EXPECT_FALSE(expected["origin"].is_null());
      ASSERT_TRUE(restarted.save("board", file));
    }
  }
}

TEST(Campaign, AnExploredMapIsWrittenAsAChapterThatRuns) {
  const std::string name = "a: #1 \"map\"";
  Sequence game(Pipeline::load(source_path("pipelines/azurlane/explore.yaml"), {.settings = {"name='" + name + "'"}}));
  Result last;
  for (int number = 1; number <= 3; ++number) {
    last = game.run({.inputs = {{"screenshot", sweep_sample(number)}}, .outputs = {"board", "entry"}});
  }
  Scratch scratch;
  const Pipeline written = Pipeline::load(scratch.write("map.yaml", last.get<File>("entry").bytes), {.map = name});
  const Board board = written.run(sweep_sample(3)).get<Board>("board");
  EXPECT_EQ(board.map.layout, last.get<Board>("board").map.layout);
  EXPECT_EQ(board.camera.origin, last.get<Board>("board").camera.origin);
  EXPECT_TRUE(board.conflicts.empty());
}

TEST(Campaign, AChapterSwapsTheMethodAndAMapOverridesAnyStage) {
  Scratch scratch;
  const auto file = scratch.write("mine.yaml",
                                  "format: 1\nextends: [azurlane/chapter-11, azurlane/grid/perspective]\n"
                                  "maps: {11-3: {inner_hough: {threshold: 5000}}}\n");
  const Result result = Pipeline::load(file, {.map = "11-4"}).run(sweep_sample(1));
  EXPECT_THAT(result.stages, testing::Contains(testing::Field(&StageRun::name, "inner_hough")));
  EXPECT_EQ(
      result.get<Board>("board").camera.origin,
      Pipeline::load(chapter_file("11-4"), {.map = "11-4"}).run(sweep_sample(1)).get<Board>("board").camera.origin);
  EXPECT_EQ(Pipeline::load(file, {.map = "11-3"}).run(sweep_sample(1)).status, Status::no_result);
}

}  // namespace
}  // namespace mapsight::test
