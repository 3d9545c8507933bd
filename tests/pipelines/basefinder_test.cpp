// The base finder's pipelines as a user meets them, on our own samples.

#include <gmock/gmock.h>

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/distances.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/core.hpp>

#include "support/basefinder_runs.hpp"
#include "support/paths.hpp"
#include "support/tiled_files.hpp"

namespace mapsight::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path island = source_path("samples/basefinder/island.png");
const std::filesystem::path paths = source_path("samples/basefinder/island-paths.png");
const std::filesystem::path map = source_path("samples/basefinder/island.map");
const std::filesystem::path valley = source_path("samples/basefinder/valley.tmx");
const std::filesystem::path valley_art = source_path("samples/basefinder/valley.png");
const std::string start = "start=[88,290]";

auto ends_as(Status status, const std::string& reason) {
  return testing::AllOf(testing::Field(&Result::status, status), testing::Field(&Result::reason, HasSubstr(reason)));
}

}  // namespace

TEST(FindBase, SurvivesPngWithItsAlphaButRefusesJpeg) {
  const Scratch scratch;
  Image base = read_picture(island);
  cv::extractChannel(base.pixels, base.alpha, 0);
  write_picture(scratch.path() / "base.png", base);
  const Result found = run_basefinder("find-base", {scratch.path() / "base.png", paths}, {start});
  const Image& embedded = saved_picture(found, "embedded.png");
  EXPECT_THAT([&] { encode_picture(embedded, "embedded.jpg"); }, testing::ThrowsMessage<Error>(HasSubstr("lossy")));

  write_picture(scratch.path() / "embedded.png", embedded);
  const Result decoded = run_basefinder("decode", {scratch.path() / "embedded.png"}, {start});
  EXPECT_THAT(to_json_line(decoded, ""),
              HasSubstr(R"("base":{"position":[575,170],"distance":683,"reachable":38734})"));
  EXPECT_EQ(to_text(decoded), to_text(found));
  EXPECT_EQ(cv::norm(saved_picture(decoded, "solution.png").alpha, base.alpha), 0);
}

TEST(FindBase, ExplainsABadStart) {
  EXPECT_THAT(run_basefinder("find-base", {island, paths}), ends_as(Status::error, "--set start=[x,y]"));
  EXPECT_THAT(run_basefinder("find-base", {island, paths}, {"start=[640,0]"}),
              ends_as(Status::error, "the start [640, 0] is outside the picture, which is 640x400"));
  EXPECT_THAT(run_basefinder("find-base", {island, map}, {"start=[0,0]"}),
              ends_as(Status::error, "is not on a path; the nearest path pixel is ["));
  const Result adrift = run_basefinder("find-base", {island, paths}, {"start=[40,290]"});
  EXPECT_EQ(adrift.status, Status::ok);
  EXPECT_THAT(adrift.warnings, ElementsAre(HasSubstr("looks like background; the nearest path pixel is [")));
}

TEST(FindBase, CutsAMazeDownToASmallerBase) {
  const Scratch scratch;
  write_picture(scratch.path() / "half.png", {read_picture(island).pixels.colRange(0, 320)});
  const Result result = run_basefinder("find-base", {scratch.path() / "half.png", paths}, {start});
  EXPECT_LT(result.get<basefinder::Base>("base").position.x, 320);
  EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("the paths beyond it are left out")));
  EXPECT_THAT(run_basefinder("find-base", {scratch.path() / "half.png", paths}, {"start=[548,112]"}),
              ends_as(Status::error, "is outside the base picture, which is 320x400"));
}

TEST(Decode, SaysWhenThereIsNoEmbedding) {
  EXPECT_THAT(run_basefinder("decode", {island}, {start}), ends_as(Status::no_result, "has no embedding"));
  EXPECT_THAT(basefinder_pipeline("decode", {start}).run(Value::of(Image{cv::Mat3b::zeros(400, 400)})),
              ends_as(Status::no_result, "has no embedding"));
}

TEST(Decode, NamesTheTrueStartWhenGivenALaterZero) {
  const Value embedded =
      Value::of(saved_picture(run_basefinder("find-base", {island, paths}, {start}), "embedded.png"));
  EXPECT_THAT(basefinder_pipeline("decode", {start}).run(embedded).warnings, ElementsAre());
  EXPECT_THAT(basefinder_pipeline("decode", {"start=[472,294]"}).run(embedded).warnings,
              ElementsAre(HasSubstr("a maze that starts at [88, 290]")));
}

TEST(BestPair, ReadsAStrokeOnATransparentLayer) {
  const Scratch scratch;
  for (const int level : {0, 128, 255}) {
    Image layer{.pixels = cv::Mat3b(20, 40, cv::Vec3b::all(level)), .alpha = cv::Mat1b::zeros(20, 40)};
    layer.alpha(cv::Rect(5, 5, 30, 2)) = 255;
    write_picture(scratch.path() / "layer.png", layer);
    EXPECT_EQ(run_basefinder("best-pair", {scratch.path() / "layer.png"}).get<basefinder::Bases>("pair").distance, 30);
  }
}

TEST(BestPair, SuggestsAToleranceForAJpeg) {
  const Scratch scratch;
  const std::filesystem::path jpeg = scratch.path() / "paths.jpg";
  write_picture(jpeg, read_picture(paths));
  EXPECT_THAT(run_basefinder("best-pair", {jpeg}).warnings, ElementsAre(HasSubstr("--set tolerance=")));
  EXPECT_THAT(run_basefinder("best-pair", {jpeg}, {"tolerance=24"}).warnings, ElementsAre());
  EXPECT_THAT(run_basefinder("best-pair", {paths}).warnings, ElementsAre());
}

TEST(BestPair, KeepsToTheStartsComponent) {
  const auto pair = [](std::vector<std::string> settings) {
    return run_basefinder("best-pair", {paths}, std::move(settings)).get<basefinder::Bases>("pair");
  };
  EXPECT_GE(pair({}).distance, 683);
  EXPECT_EQ(pair({}).positions, pair({start}).positions);
  for (const cv::Point end : pair({"start=[232,282]"}).positions) EXPECT_LT(cv::norm(end - cv::Point(232, 282)), 20);
}

TEST(Spread, LeavesRoomRoundEachBaseOrSaysThatItCannot) {
  const cv::Mat3b maze = read_picture(paths).pixels;
  const Result result = run_basefinder("spread", {paths}, {"count=5", "clearance=12", "attempts=2"});
  const auto& bases = result.get<basefinder::Bases>("bases");
  ASSERT_EQ(bases.positions.size(), 5);
  for (const cv::Point base : bases.positions) {
    for (const cv::Point away : {cv::Point(11, 0), cv::Point(8, 8), cv::Point(0, 11), cv::Point(-8, 8)}) {
      EXPECT_TRUE(maze(base + away) == maze(base) && maze(base - away) == maze(base)) << base;
    }
  }
  EXPECT_THAT(run_basefinder("spread", {paths}, {"clearance=100"}), ends_as(Status::no_result, "4 bases do not fit"));
}

TEST(Balance, FindsTheIslandsThreeLanesAndItsCutOffClearing) {
  const Result result = run_basefinder("balance", {paths}, {"bases=[[88,290],[548,112]]", "objectives=[[318,200]]"});
  const std::string json = to_json_line(result, "");
  EXPECT_THAT(
      json, HasSubstr(R"({"position":[318,200],"arrival":[320,318],"first":1,"lead":2,"with_diagonals":{"first":0,)"));
  EXPECT_THAT(json, HasSubstr(R"({"bases":[0,1],"distance":638,"routes":3,"passages":[{"position":[)"));
  EXPECT_THAT(to_text(result), HasSubstr("unreachable: 1 area, 336 px"));
  EXPECT_EQ(saved_picture(result, "balance.png").pixels.rows, 720);
  EXPECT_THAT(run_basefinder("balance", {paths}), ends_as(Status::error, "no bases are given"));
  EXPECT_THAT(run_basefinder("balance", {paths}, {"bases=[[88,290],[5,5]]"}),
              ends_as(Status::error, "base B [5, 5] is not on a path"));
}

TEST(Balance, ReadsATiledMapWithItsObjectsAndTellsLanesFromTheRamp) {
  const Result result = run_basefinder("balance", {valley}, {"bases=spawn", "objectives=[mine, shrine]"});
  EXPECT_THAT(result.warnings, ElementsAre());
  EXPECT_THAT(to_text(result), HasSubstr("base B \"blue\" at [50, 30]"));
  EXPECT_THAT(to_text(result), HasSubstr("3 lanes, 1 bottleneck\n  bottleneck 3 tiles wide"));
  EXPECT_THAT(run_basefinder("balance", {valley}), ends_as(Status::error, "choose from \"Objects\", \"spawn\""));
  EXPECT_THROW(basefinder_pipeline("balance", {"bases=[5,5]"}), PipelineError);

  std::vector<std::string> names;
  for (const auto& [name, value] : result.files) names.push_back(name);
  ASSERT_THAT(names, ElementsAre("balance.png", "balance.tmx"));
  const Result again =
      basefinder_pipeline("balance", {"bases=base", "objectives=objective"}).run(result.files[1].second);
  EXPECT_EQ(again.get<basefinder::Balance>("balance").objectives.at(2).arrival,
            result.get<basefinder::Balance>("balance").objectives.at(2).arrival);
}

TEST(Balance, WarnsOfTheColoursThatCutBasesOffAndWalksOnThoseListed) {
  const std::string bases = "bases=[[66,66],[606,366]]";
  EXPECT_THAT(run_basefinder("balance", {valley_art}, {bases}).warnings,
              ElementsAre(testing::AllOf(HasSubstr("bases A and B are cut off"), HasSubstr("[140, 98, 58] at"))));
  EXPECT_THAT(run_basefinder("best-pair", {valley_art}, {"colour=[96,156,84]"}).warnings,
              ElementsAre(HasSubstr("[140, 98, 58] at")));
  const auto link = [&](const std::string& road_cost) {
    const std::string terrains =
        "terrains=[{colour: [96,156,84]}, {colour: [140,98,58]}, {colour: [200,180,130], cost: " + road_cost + "}]";
    const Result result = run_basefinder("balance", {valley_art}, {bases, terrains});
    EXPECT_THAT(result.warnings, ElementsAre());
    return result.get<basefinder::Balance>("balance").links.at(0);
  };
  EXPECT_EQ(link("1").distance, 540 + 300);
  EXPECT_LT(link("0.5").distance, 540 + 300 - 200);
}

TEST(Balance, DrawsOverTheArtAndWarnsWhenItIsOfAnotherShape) {
  const Result result = run_basefinder("balance", {valley, valley_art}, {"bases=spawn"});
  const cv::Mat3b chart = saved_picture(result, "balance.png").pixels;
  const cv::Mat3b plain = saved_picture(run_basefinder("balance", {valley}, {"bases=spawn"}), "balance.png").pixels;
  const cv::Point rock(30, 300);
  const cv::Point river(500, 40);
  EXPECT_EQ(plain(rock), plain(river));
  EXPECT_GT(chart(river)[0] - chart(river)[2], chart(rock)[0] - chart(rock)[2] + 20);
  EXPECT_THAT(result.warnings, ElementsAre());
  EXPECT_NE(result.output("balance").type().picture, nullptr);
  EXPECT_THAT(run_basefinder("balance", {valley, island}, {"bases=spawn"}).warnings,
              ElementsAre(HasSubstr("not the shape")));
}

TEST(Basefinder, GivesTheEditorsCoordinatesOnAnInfiniteMap) {
  const cv::Mat1b open = (cv::Mat1b(2, 5) << 0, 0, 0, 0, 0, 0, 255, 255, 255, 255);
  const Value file = Value::of(basefinder::TiledWriter{.infinite = true, .encoding = "csv"}.file(open, {-20, 7}));
  EXPECT_THAT(basefinder_pipeline("best-pair", {"start=[-18,8]"}).run(file).get<basefinder::Bases>("pair").positions,
              ElementsAre(cv::Point(-19, 8), cv::Point(-16, 8)));
  EXPECT_THAT(to_text(basefinder_pipeline("fair", {"count=2", "objectives=[[-17,8]]"}).run(file)),
              HasSubstr("objective 1 at [-17, 8]"));
  EXPECT_THAT(basefinder_pipeline("balance", {"bases=[[-20,8]]"}).run(file),
              ends_as(Status::error, "the nearest path pixel is [-19, 8]"));
}

TEST(Basefinder, WarnsOfSettingsThatHaveNoEffect) {
  EXPECT_THAT(run_basefinder("best-pair", {valley}, {"colour=[1,2,3]"}).warnings, ElementsAre(HasSubstr("no effect")));
  EXPECT_THAT(
      run_basefinder("find-base", {island, valley}, {"start=[5,5]", "terrains=[{layer: Road, cost: 2}]"}).warnings,
      ElementsAre(HasSubstr("costs have no effect")));
}

TEST(Scenario, GivesNullWhereThereIsNoRoute) {
  const Result result = run_basefinder("scenario", {map, source_path("samples/basefinder/island.map.scen")});
  EXPECT_THAT(to_json_line(result, ""), HasSubstr(R"(,58.485281,null],"mismatches":[]})"));
}

TEST(Scenario, SaysWhenItsTwoFilesAreSwapped) {
  EXPECT_THAT(run_basefinder("scenario", {source_path("samples/basefinder/island.map.scen"), map}),
              ends_as(Status::error, "this is a scenario, where a map is wanted"));
}

TEST(Basefinder, CopesWithTinyAndBlankPicturesAtTheEndsOfItsRanges) {
  const Scratch scratch;
  const std::filesystem::path blank = scratch.path() / "blank.png";
  for (const cv::Size size : {cv::Size(1, 1), cv::Size(2, 1), cv::Size(3000, 1), cv::Size(1, 3000), cv::Size(30, 20)}) {
    write_picture(blank, {cv::Mat3b::zeros(size)});
    const Result found = run_basefinder("find-base", {blank, blank}, {"start=[0,0]", "tolerance=255"});
    EXPECT_EQ(found.get<basefinder::Base>("base").distance, size.width + size.height - 2);
    EXPECT_THAT(run_basefinder("best-pair", {blank}), ends_as(Status::no_result, "all one colour"));
    EXPECT_EQ(run_basefinder("spread", {blank}, {"start=[0,0]", "count=16", "attempts=1"}).status,
              size.area() >= 16 ? Status::ok : Status::no_result);
    for (const std::string end : {"narrowing=0", "narrowing=1", "min_obstacle=67108864", "threshold=0"}) {
      const Result result = run_basefinder("balance", {blank}, {"bases=[[0,0],[0,0]]", end});
      EXPECT_EQ(result.get<basefinder::Balance>("balance").front.contested, size.area());
      EXPECT_EQ(result.status, Status::ok) << result.reason;
    }
  }
}

}  // namespace mapsight::test
