// The base finder against the published pictures and benchmarks.

#include <gmock/gmock.h>

#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/distances.hpp>
#include <mapsight/pathfind/scenario_routes.hpp>
#include <mapsight/pictures.hpp>
#include <opencv2/core.hpp>

#include "support/basefinder_runs.hpp"
#include "support/paths.hpp"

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

}  // namespace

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
                                                       {"icecrown", 1280, 3},
                                                       {"lak203d", 340},
                                                       {"losttemple", 1238, 260},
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
