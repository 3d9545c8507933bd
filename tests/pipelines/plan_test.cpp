#include <gmock/gmock.h>

#include <cstdio>
#include <iterator>
#include <mapsight/pathfind/plan.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <mapsight/types/view.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>
#include <regex>
#include <sstream>

#include "support/host.hpp"
#include "support/paths.hpp"

namespace mapsight::pathfind {
namespace {

using testing::HasSubstr;

Result plan_file(const std::string& text, const std::vector<std::string>& settings = {}, Named<Node> values = {}) {
  const Pipeline pipeline = Pipeline::load("azurlane/plan", {.settings = settings});
  const Value file = decode_input(pipeline.inputs().front(), text, "board.yaml");
  return pipeline.run({.inputs = {{"board", file}}, .values = std::move(values)});
}

Json json_of(const Result& result) { return result.output("plan"); }

std::string refusal(const std::string& setting) {
  try {
    Pipeline::load("azurlane/plan", {.settings = {setting}});
  } catch (const PipelineError& error) {
    return error.what();
  }
  return "accepted";
}

/// What the command prints, with its errors, and whether it succeeded.
std::pair<std::string, bool> simulate(const std::string& arguments) {
  std::istringstream words("simulate " + arguments);
  const test::HostRun run = test::run_host({std::istream_iterator<std::string>(words), {}});
  return {run.out + run.errors, run.status == 0};
}

const std::string corridor = R"({"layout": ["ME SP ME -- MS MB"], "state": ["1L FL 3C -- SI --"], "ambush": true})";

TEST(PlanPipeline, CostsMap10_3At41AndPrintsThePlanUnderTheBoard) {
  const Pipeline pipeline = Pipeline::load("azurlane/plan", {.settings = {"goal=D6"}});
  const Result result =
      pipeline.run(read_input(pipeline.inputs()[0], test::source_path("samples/azurlane/10-3.board.yaml")));
  EXPECT_EQ(json_of(result)["cost"], 41);
  const std::regex in_order(R"(-- -- FL [^]*route: .*cost 41[^]*clicks: +F1, F4, H4, H6, D6)");
  EXPECT_TRUE(std::regex_search(to_text(result), in_order)) << to_text(result);
}

TEST(PlanPipeline, TakesTheGoalWithEachFrame) {
  EXPECT_EQ(json_of(plan_file(corridor, {"goal=A1"}, {{"goal", Node::of_text("f1")}}))["blockers"], Json({"C1", "E1"}));
  const Result bad = plan_file(corridor, {}, {{"goal", Node::of_text("6D")}});
  EXPECT_EQ(bad.status, Status::error);
  EXPECT_THAT(bad.reason, HasSubstr("\"6D\" is no cell"));
}

TEST(PlanPipeline, TakesCostsAndPrioritiesFromYaml) {
  EXPECT_EQ(json_of(plan_file(corridor))["goal"], "C1");
  EXPECT_EQ(json_of(plan_file(corridor, {"policy.sizes={1: 200}"}))["goal"], "A1");
  EXPECT_EQ(json_of(plan_file(corridor, {"policy.hulls={C: -200}"}))["goal"], "A1");
  EXPECT_EQ(json_of(plan_file(corridor, {"policy.siren=2000"}))["goal"], "E1");
  EXPECT_EQ(json_of(plan_file(corridor, {"goal=F1"}))["cost"], 22);
  EXPECT_EQ(json_of(plan_file(corridor, {"goal=F1", "policy.ambush_cost=3", "policy.sheltered=[MS]"}))["cost"], 10);
}

TEST(PlanPipeline, RefusesWhatItCannotUse) {
  EXPECT_THAT(refusal("goal=boss"), HasSubstr("such as D6"));
  EXPECT_THAT(refusal("policy.sizes={4: 1}"), HasSubstr("no size \"4\""));
  EXPECT_THAT(refusal("policy.hulls={X: 1}"), HasSubstr("no hull \"X\""));
  EXPECT_THAT(refusal("policy.sheltered=[XX]"), HasSubstr("XX"));
}

TEST(PlanPipeline, ClicksLandOnTheirCellsInAScreenshot) {
  const Pipeline chapter = Pipeline::load("azurlane/chapter-07", {.map = "7-2"});
  const Result result = chapter.run(Value::of(read_picture(test::source_path("samples/azurlane/7-2.png"))));
  const Plan& plan = result.get<Plan>("plan");
  ASSERT_TRUE(plan.reachable) << plan.reason;
  const Json origin = Json(result.output("board"))["origin"];
  int in_sight = 0;
  for (const Click& click : plan.clicks) {
    EXPECT_NE(click.pixel.has_value(), click.swipe.has_value());
    if (!click.pixel) continue;
    const cv::Point2d tile = project(result.get<View>("view").lattice.homography.inv(), *click.pixel);
    EXPECT_NEAR(tile.x + origin[0].get<int>(), click.cell.col + 0.5, 0.01);
    EXPECT_NEAR(tile.y + origin[1].get<int>(), click.cell.row + 0.5, 0.01);
    ++in_sight;
  }
  EXPECT_GT(in_sight, 0);
}

TEST(Simulate, TheDefaultPolicyNeedsAQuarterOfTheExtraFightsOverTheCampaign) {
  std::string chapters;
  for (int chapter = 1; chapter <= 16; ++chapter) chapters += cv::format(" azurlane/chapter-%02d", chapter);
  const auto [text, ok] = simulate("--seeds 20 --format json" + chapters);
  ASSERT_TRUE(ok) << text;
  const Json comparison = Json::parse(text);
  ASSERT_EQ(comparison["players"], Json({"nearest", "policy", "foresight"}));
  const Json& totals = comparison["totals"];
  for (const Json& tally : totals) EXPECT_EQ(tally["won"], 64 * 20);
  EXPECT_LE(4 * totals[1]["extra_fights"].get<int>(), totals[0]["extra_fights"]);
  EXPECT_LT(totals[2]["extra_fights"], totals[1]["extra_fights"]);
}

TEST(Simulate, ComparesSettingsOnTheSameGames) {
  const std::string arguments =
      "azurlane/chapter-07 --map 7-3 --set policy.mystery=0 --set policy.resupply=0 --versus policy.look_ahead=0 "
      "--format json";
  const std::string text = simulate(arguments).first;
  const Json totals = Json::parse(text)["totals"];
  EXPECT_EQ(totals[2], totals[0]) << "without looking ahead, the policy is the baseline";
  EXPECT_LT(totals[1]["extra_fights"], totals[0]["extra_fights"]);
  EXPECT_EQ(simulate(arguments).first, text);
  EXPECT_NE(Json::parse(simulate(arguments + " --first-seed 201").first)["totals"], totals);
}

TEST(Simulate, NamesWhatIsMissing) {
  EXPECT_THAT(simulate("azurlane/chapter-07 --map 7-5"), testing::Pair(HasSubstr("no map \"7-5\""), false));
  EXPECT_THAT(simulate("azurlane/plan"), testing::Pair(HasSubstr("no `maps` to play"), false));
}

}  // namespace
}  // namespace mapsight::pathfind
