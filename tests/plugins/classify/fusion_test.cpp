#include "fusion.hpp"

#include <gtest/gtest.h>

#include "scene.hpp"

namespace mapsight::classify {
namespace {

const Rule fleet_rule{.code = "Fl", .all = {{"shells", 0.7}}, .claims = {"shells"}};
const Rule enemy_rule{.code = "0E", .any = {{"badge", 0.7}, {"level", 0.7}}, .refine = true};

/// One column of four cells, read from the top.
View fuse_column(std::vector<Sighting> sightings, std::vector<Rule> rules) {
  return fuse(open_sea(1, 4), std::move(sightings), {.rules = std::move(rules), .hides = {{"FL", 2}, {"SI", 1}}});
}

std::string codes_of(const View& view) {
  std::string text;
  for (const ViewCell& cell : view.cells)
    text += (text.empty() ? "" : " ") + cell.code + (cell.hidden ? "(hidden)" : "");
  return text;
}

TEST(Fusion, ARuleNeedsAllOfSomeCuesOneOfOthersAndNoneOfTheRest) {
  const Rule rule{
      .code = "SI", .all = {{"frame", 0.5}}, .any = {{"face", 0.5}, {"shadow", 0.5}}, .none = {{"wake", 0.5}}};
  const auto read = [&](std::vector<Sighting> sightings) {
    return fuse_column(std::move(sightings), {rule}).cells[0].code;
  };
  EXPECT_EQ(read({{0, 0, "frame", 0.5}, {0, 0, "shadow", 0.6}, {0, 0, "wake", 0.4}}), "SI");
  EXPECT_EQ(read({{0, 0, "frame", 0.4}, {0, 0, "shadow", 0.6}}), "--");
  EXPECT_EQ(read({{0, 0, "frame", 0.9}}), "--");
  EXPECT_EQ(read({{0, 0, "frame", 0.9}, {0, 0, "face", 0.6}, {0, 0, "wake", 0.5}}), "--");
}

TEST(Fusion, NamesTheRuleThatNearlyGaveAnotherCode) {
  const Rule fleet{.code = "Fl", .all = {{"shells", 0.7}}, .name = "fleet"};
  const Rule faint_fleet{.code = "Fl", .all = {{"shells", 0.6}}, .name = "faint_fleet"};
  const Rule siren{.code = "SI", .all = {{"frame", 0.8}}, .name = "siren"};
  const View view = fuse_column({{0, 0, "shells", 0.9},
                                 {0, 0, "frame", 0.5},
                                 {0, 1, "shells", 0.4},
                                 {0, 1, "frame", 0.7},
                                 {0, 2, "frame", 0.3},
                                 {0, 3, "net.wK", 0.6, "wK"},
                                 {0, 3, "net.wQ", 0.4, "wQ"}},
                                {fleet, faint_fleet, siren});
  EXPECT_EQ(codes_of(view), "Fl -- -- wK");
  EXPECT_EQ(view.cells[0].runner_up, "siren");  // faint_fleet is met too, but agrees
  EXPECT_EQ(view.cells[1].runner_up, "siren");
  EXPECT_EQ(view.cells[2].runner_up, "");
  EXPECT_EQ(view.cells[3].runner_up, "net.wQ");
}

TEST(Fusion, AGroundLeavesTheCodeAsItIs) {
  const View view = fuse_column({{0, 1, "hulk", 0.9}}, {{.code = "--", .all = {{"hulk", 0.5}}, .ground = "wreck"}});
  EXPECT_EQ(codes_of(view), "-- -- -- --");
  EXPECT_EQ(view.cells[0].ground + ',' + view.cells[1].ground, ",wreck");
}

TEST(Fusion, AGuessComesAfterTheRulesAndWithNoneACellIsNotSurelyEmpty) {
  const View view =
      fuse(open_sea(1, 4),
           {{0, 0, "net", 0.3, "wK"}, {0, 1, "net", 0.3, "wK"}, {0, 1, "shells", 1}, {0, 2, "net", 0.8, "--"}},
           {.rules = {fleet_rule}, .guess = 0.25});
  EXPECT_EQ(codes_of(view), "wK Fl -- ??");
  EXPECT_EQ(view.cells[0].confidence, 0.3);
  EXPECT_EQ(view.cells[2].confidence, 0.8);
  EXPECT_EQ(view.cells[3].confidence, 0);
}

TEST(Fusion, WhatStandsOnACellWithNoNameIsUnknownUnlessALaterRuleNamesIt) {
  const Rule unnamed{.code = "??", .all = {{"occupied", 0.5}}, .name = "unnamed"};
  const View view = fuse_column({{0, 0, "occupied", 0.9},
                                 {0, 1, "occupied", 0.9},
                                 {0, 1, "shells", 0.9},
                                 {0, 2, "net", 0.9, "??"},
                                 {0, 3, "occupied", 0.2}},
                                {unnamed, fleet_rule});
  EXPECT_EQ(codes_of(view), "?? Fl ?? --");
  EXPECT_EQ(view.cells[0].rule, "unnamed");
  EXPECT_EQ(view.cells[0].confidence, 0);
}

TEST(Fusion, AStagesNameStandsForAllItsCues) {
  EXPECT_EQ(codes_of(fuse_column({{0, 0, "shells.gold", 1}, {0, 1, "shells_2", 1}}, {fleet_rule})), "Fl -- -- --");
}

TEST(Fusion, OneMarkExplainsOneObject) {
  const Rule submarine{.code = "ss", .all = {{"boat", 0.7}}, .claims = {"dived"}};
  const std::vector<Sighting> sightings{{0, 1, "boat", 0.9},
                                        {0, 1, "dived", 0.8, "", {10, 10, 30, 30}},
                                        {0, 2, "shells", 0.9, "", {12, 11, 30, 30}},
                                        {0, 3, "shells", 0.9, "", {10, 200, 30, 30}}};
  EXPECT_EQ(codes_of(fuse_column(sightings, {submarine, fleet_rule})), "-- ss -- Fl");
}

TEST(Fusion, AMarkGoesToTheCellThatItFitsBest) {
  const cv::Rect2d mark{10, 10, 30, 30};
  EXPECT_EQ(codes_of(fuse_column({{0, 0, "shells", 0.8, "", mark}, {0, 1, "shells", 0.9, "", mark}}, {fleet_rule})),
            "-- Fl -- --");
}

TEST(Fusion, AGlimpseOfANeighboursMarkDoesNotClaimIt) {
  const Rule rule{.code = "0E", .any = {{"one", 0.7}, {"two", 0.7}}, .claims = {"one", "two"}};
  const cv::Rect2d own{10, 10, 30, 30};
  const cv::Rect2d neighbours{10, 140, 30, 30};
  const std::vector<Sighting> sightings{
      {0, 0, "one", 0.95, "", own}, {0, 0, "two", 0.5, "", neighbours}, {0, 1, "two", 0.9, "", neighbours}};
  EXPECT_EQ(codes_of(fuse_column(sightings, {rule})), "0E 0E -- --");
}

TEST(Fusion, PartialCodesRefineButProposeNothing) {
  const std::vector<Sighting> sightings{{0, 0, "badge", 0.9, "2_"}, {0, 0, "badge", 0.7, "1_"},
                                        {0, 0, "hull", 0.6, "_M"},  {0, 1, "level", 0.9},
                                        {0, 1, "hull", 0.4, "_M"},  {0, 2, "hull", 1, "_L"}};
  EXPECT_EQ(codes_of(fuse_column(sightings, {enemy_rule})), "2M 0E -- --");
}

TEST(Fusion, AWholeCodeNeedsNoRuleAndComesFirst) {
  const View view =
      fuse_column({{0, 0, "level", 1}, {0, 0, "fort", 0.6, "FT"}, {0, 1, "fort", 0.4, "FT"}, {5, 5, "fort", 1, "FT"}},
                  {enemy_rule});
  EXPECT_EQ(codes_of(view), "FT -- -- --");
  EXPECT_EQ(view.cells[0].confidence, 0.6);
}

TEST(Fusion, PickAndNowhereLookAtTheWholeView) {
  const std::vector<Sighting> two{{0, 0, "shells", 0.8}, {0, 2, "shells", 0.9}, {0, 3, "arrow", 0.6}};
  Rule rule = fleet_rule;
  rule.pick = Rule::Pick::best;
  EXPECT_EQ(codes_of(fuse_column(two, {rule, rule})), "-- -- Fl --");
  rule.pick = Rule::Pick::sole;
  EXPECT_EQ(codes_of(fuse_column(two, {rule})), "-- -- -- --");
  EXPECT_EQ(codes_of(fuse_column({two[0]}, {rule})), "Fl -- -- --");
  rule.nowhere = {{"arrow", 0.5}};
  EXPECT_EQ(codes_of(fuse_column({two[0], two[2]}, {rule})), "-- -- -- --");
}

TEST(Fusion, ATallSpriteHidesWhatIsNotReadBehindIt) {
  const View view = fuse_column({{0, 3, "own", 1, "FL"}, {0, 1, "level", 1}}, {enemy_rule});
  EXPECT_EQ(codes_of(view), "-- 0E --(hidden) FL");
  EXPECT_EQ(view.cells[0].confidence, 1);
  EXPECT_LT(view.cells[2].confidence, 0.5);
}

TEST(Fusion, AnExposedRuleSkipsTheCellBehindItsOwnSprite) {
  const Rule siren{.code = "SI", .all = {{"frame", 0.5}}, .exposed = true};
  EXPECT_EQ(codes_of(fuse_column({{0, 1, "frame", 1}, {0, 2, "frame", 0.6}}, {siren})), "-- --(hidden) SI --");
}

TEST(Fusion, TheHudHidesACellButKeepsWhatWasReadThere) {
  Cells cells = open_sea(1, 3);
  cells.all[0].covered = cells.all[1].covered = 0.6;
  const View view = fuse(cells, {{0, 0, "level", 1}}, {.rules = {enemy_rule}});
  EXPECT_EQ(codes_of(view), "0E(hidden) --(hidden) --");
  EXPECT_LT(view.cells[1].confidence, 0.25);
}

TEST(Fusion, ARuleMayAskForACueOneRowNearer) {
  const Rule rule{.code = "BO", .all = {{"eye", 0.5}}, .in_front = {{"badge", 0.7}, {"level", 0.7}}};
  const std::vector<Sighting> sightings{
      {0, 0, "eye", 1}, {0, 1, "eye", 1}, {0, 1, "badge", 0.7}, {0, 2, "level", 0.6}, {0, 3, "eye", 1}};
  EXPECT_EQ(codes_of(fuse_column(sightings, {rule})), "BO -- -- --");
}

TEST(Fusion, ARuleForTheEmptyCodeCastsDoubtAndLeavesTheCellToOthers) {
  const Rule doubt{.code = "--", .all = {{"clutter", 0.5}}, .confidence = 0.4};
  const Rule hide{.code = "--", .all = {{"unseen", 0.5}}, .hidden = true};
  const View view = fuse_column(
      {{0, 0, "clutter", 1}, {0, 1, "clutter", 0.4}, {0, 2, "clutter", 1}, {0, 2, "shells", 1}, {0, 3, "unseen", 1}},
      {doubt, hide, fleet_rule});
  EXPECT_EQ(codes_of(view), "-- -- Fl --(hidden)");
  EXPECT_EQ(view.cells[0].confidence, 0.4);
  EXPECT_EQ(view.cells[1].confidence, 1);
  EXPECT_EQ(view.cells[2].confidence, 1);
  EXPECT_EQ(view.cells[3].confidence, 0.25);
}

TEST(Fusion, ConfidenceIsLowestWhereACueIsNearItsThreshold) {
  const View view = fuse_column({{0, 0, "shells", 0.69}, {0, 1, "shells", 0.7}, {0, 2, "shells", 1}}, {fleet_rule});
  EXPECT_EQ(codes_of(view), "-- Fl Fl --");
  EXPECT_NEAR(view.cells[0].confidence, 0.5, 0.01);
  EXPECT_DOUBLE_EQ(view.cells[1].confidence, 0.5);
  EXPECT_DOUBLE_EQ(view.cells[2].confidence, 1);
}

}  // namespace
}  // namespace mapsight::classify
