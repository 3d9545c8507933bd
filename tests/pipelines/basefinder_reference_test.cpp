// The base finder against the published pictures and benchmarks.

#include <gmock/gmock.h>

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/distances.hpp>
#include <mapsight/files.hpp>
#include <mapsight/pathfind/routes.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/types/mask.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>
#include <sstream>

#include "support/basefinder_runs.hpp"
#include "support/paths.hpp"
#include "support/tiled_files.hpp"

namespace mapsight::test {
namespace {

using basefinder::Base;
using basefinder::Bases;
using testing::FieldsAre;

struct Published {
  std::string maze;
  std::string base;
  std::string start;
  Base farthest;
  int best_pair = 0;
  Named<std::string> pictures;  ///< ours, and the one that it must equal
};

const std::vector<Published> published{
    {"snake",
     "sunshine",
     "start=[1,1]",
     {{639, 479}, 4100, 16467},
     4102,
     {{"embedded.png", "embeddedsnake"}, {"greyed.png", "greyedsnake"}, {"solution.png", "solnsnake"}}},
    {"maze",
     "sunshine",
     "start=[1,1]",
     {{536, 460}, 2016, 54950},
     2018,
     {{"embedded.png", "embeddedmaze"}, {"greyed.png", "greyedmaze"}, {"solution.png", "solnmaze"}}},
    {"orbitalmaze",
     "orbitalmap",
     "start=[328,451]",
     {{1376, 594}, 1401, 22058},
     1998,
     {{"greyed.png", "orbitalgreyed"}, {"solution.png", "orbitaldecoded"}}}};

std::filesystem::path picture_path(const std::string& name) { return data_path("basefinder/" + name + ".png"); }
std::filesystem::path map_path(const std::string& name) { return data_path("movingai/" + name + ".map"); }

double difference(const Result& result, const std::string& ours, const std::string& expected) {
  return cv::norm(saved_picture(result, ours).pixels, read_picture(picture_path(expected)).pixels, cv::NORM_INF);
}

auto is_base(const Base& base) { return FieldsAre(base.position, base.distance, base.reachable); }

/// The open cells of a grid of numbers with commas between them, where 0 is open.
cv::Mat1b open_where_zero(std::string numbers, int width) {
  std::ranges::replace(numbers, ',', ' ');
  std::istringstream stream(numbers);
  std::vector<std::uint8_t> cells;
  for (std::uint32_t number = 0; stream >> number;) cells.push_back(number == 0 ? 255 : 0);
  return cv::Mat(cells, true).reshape(1, static_cast<int>(cells.size()) / width);
}

File as_moving_ai_map(const cv::Mat1b& open) {
  std::string text = cv::format("type octile\nheight %d\nwidth %d\nmap", open.rows, open.cols);
  for (int i = 0; i < open.size().area(); ++i)
    text += std::string(i % open.cols == 0 ? "\n" : "") + (open(i) != 0 ? '.' : '@');
  return {"a.map", text};
}

/// Every open cell, and the bases that they lead to.
std::string spread_on(const File& file, std::vector<std::string> settings = {}) {
  settings.emplace_back("attempts=1");
  const Result result =
      basefinder_pipeline("spread", settings).run({.inputs{{"maze", Value::of(file)}}, .outputs{"bases", "mask"}});
  const cv::Mat1b open = result.get<Mask>("mask").pixels;
  return as_moving_ai_map(open).bytes + Json(result.output("bases")).at("positions").dump();
}

}  // namespace

TEST(Levels, OfTiledGiveWhatTheirCollisionLayerGivesAsAMapInEveryEncoding) {
  SKIP_WITHOUT_DATA();
  for (const std::string name : {"004-4", "009-1", "010-2", "011-3", "017-2"}) {
    const File file{name + ".tmx", read_file(data_path("levels/tmw-" + name + ".tmx"))};
    const std::string layer = file.bytes.substr(file.bytes.find(R"(name="Collision")"));
    const cv::Mat1b open =
        open_where_zero(layer.substr(layer.find("csv\">") + 5), std::stoi(layer.substr(layer.find("width=") + 7)));
    const std::string expected = spread_on(as_moving_ai_map(open));
    EXPECT_EQ(spread_on(file), expected) << name;
    EXPECT_EQ(spread_on(file, {"walls=Collision"}), expected) << name;
    for (const basefinder::TiledForm& form : basefinder::tiled_forms(open, {})) {
      EXPECT_EQ(spread_on(form.file), expected) << name << ' ' << form.name;
    }
  }
}

TEST(Levels, OfLdtkGiveWhatTheirIntGridGivesAsAMap) {
  SKIP_WITHOUT_DATA();
  int levels = 0;
  for (const std::string name : {"AutoLayers_1_basic", "Typical_TopDown_example"}) {
    const File file{name + ".ldtk", read_file(data_path("levels/ldtk-" + name + ".ldtk"))};
    const Json project = Json::parse(file.bytes);
    for (const Json& level : project.at("levels")) {
      for (const Json& layer : level.at("layerInstances")) {
        if (layer.at("__type") != "IntGrid") continue;
        const cv::Mat1b open = open_where_zero(layer.at("intGridCsv").dump().substr(1), layer.at("__cWid"));
        EXPECT_EQ(spread_on(file, {"level=" + level.at("identifier").dump()}), spread_on(as_moving_ai_map(open)));
        ++levels;
      }
    }
  }
  EXPECT_EQ(levels, 4);
}

TEST(Fair, GivesFourEvenTerritoriesOnLostTemple) {
  SKIP_WITHOUT_DATA();
  const Result fair = run_basefinder("fair", {map_path("losttemple")});
  const auto& territories = fair.get<basefinder::Balance>("balance").territories;
  ASSERT_EQ(territories.size(), 4);
  for (const basefinder::Territory& territory : territories) EXPECT_NEAR(territory.share, 0.25, 0.03);
  EXPECT_GE(fair.get<Bases>("bases").distance,
            0.7 * run_basefinder("spread", {map_path("losttemple")}).get<Bases>("bases").distance);
}

TEST(FindBase, GivesThePublishedPicturesWhenCompatible) {
  SKIP_WITHOUT_DATA();
  for (const Published& job : published) {
    const Result result =
        run_basefinder("find-base", {picture_path(job.base), picture_path(job.maze)}, {job.start, "compatible=true"});
    EXPECT_THAT(result.get<Base>("base"), is_base(job.farthest));
    EXPECT_THAT(result.warnings, testing::IsEmpty());
    for (const auto& [ours, expected] : job.pictures) EXPECT_EQ(difference(result, ours, expected), 0) << expected;
  }
}

TEST(Decode, FindsExactlyTheMazeThatWasSealed) {
  SKIP_WITHOUT_DATA();
  for (const Published& job : published) {
    const Result found = run_basefinder("find-base", {picture_path(job.base), picture_path(job.maze)}, {job.start});
    const Result decoded =
        basefinder_pipeline("decode", {job.start}).run(Value::of(saved_picture(found, "embedded.png")));
    EXPECT_THAT(decoded.get<Base>("base"), is_base(job.farthest));
  }
}

TEST(Decode, DoesNotLeakThroughThinWalls) {
  SKIP_WITHOUT_DATA();
  const auto decoded = [](const std::string& mode) {
    const Result found =
        run_basefinder("find-base", {picture_path("orbitalmap"), map_path("maze512-1-0")}, {"start=[1,1]", mode});
    const Value embedded = Value::of(saved_picture(found, "embedded.png"));
    return basefinder_pipeline("decode", {"start=[1,1]"}).run(embedded).get<Base>("base").distance;
  };
  EXPECT_EQ(decoded("compatible=false"), 6102);
  EXPECT_NE(decoded("compatible=true"), 6102);
}

TEST(Decode, ReadsPublishedEmbeddings) {
  SKIP_WITHOUT_DATA();
  for (const std::string maze : {"snake", "maze"}) {
    const Result result = run_basefinder("decode", {picture_path("embedded" + maze)}, {"start=[1,1]"});
    EXPECT_EQ(difference(result, "solution.png", "soln" + maze), 0);
  }
}

TEST(BestPair, IsExactWhereTwoSweepsAreNot) {
  SKIP_WITHOUT_DATA();
  for (const Published& job : published) {
    EXPECT_EQ(run_basefinder("best-pair", {picture_path(job.maze)}).get<Bases>("pair").distance, job.best_pair);
  }
  EXPECT_EQ(run_basefinder("best-pair", {map_path("icecrown")}).get<Bases>("pair").distance, 968);
  EXPECT_EQ(run_basefinder("best-pair", {map_path("8room_000")}).get<Bases>("pair").distance, 1030);
}

TEST(Scenario, MatchesEveryRowButTheKnownBadOnes) {
  SKIP_WITHOUT_DATA();
  struct Rows {
    std::string map;
    std::size_t all = 0;
    std::size_t bad = 0;
  };
  for (const auto& [map, all, bad] : std::vector<Rows>{{"8room_000", 1940},
                                                       {"Aftershock", 1810},
                                                       {"arena", 160},
                                                       {"brc202d", 2519},
                                                       {"den312d", 320},
                                                       {"icecrown", 1280, 1},
                                                       {"lak203d", 340},
                                                       {"losttemple", 1238, 255},
                                                       {"maze512-1-0", 11960},
                                                       {"random512-10-0", 1670}}) {
    const Result result = run_basefinder("scenario", {map_path(map), map_path(map) += ".scen"});
    const auto& routes = result.get<pathfind::ScenarioRoutes>("routes");
    EXPECT_EQ(routes.lengths.size(), all) << map;
    EXPECT_EQ(routes.mismatches.size(), bad) << map;
    EXPECT_EQ(result.warnings.size(), bad > 0 ? 1 : 0) << map;
  }
}

}  // namespace mapsight::test
