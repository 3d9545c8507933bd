#pragma once

#include <mapsight/plugin.hpp>
#include <sstream>

#include "map_keys.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

/// The ports and parameters of a stage that merges views into a board, with or without a layout.
struct TrackingStage : Stage {
  OptionalInput<Regions> hud{this, "hud", "What covers the board, to tell which cells can be clicked and seen."};
  Previous<Board> previous{this, "previous", "This stage's own board, from the frame before."};
  Output<Board> board{this, "board", "The map, what is on it, and where the camera is."};

  Parameter<Odds> odds{this, "odds", {}, {.help = "How often things go wrong, which weighs the evidence."}};
  Parameter<double> sure{this,
                         "sure",
                         TrackOptions{}.sure,
                         {.help = "A view whose best place is less likely than this is ambiguous.",
                          .unit = "probability",
                          .min = 0.5,
                          .max = 1}};
  Parameter<int> fleets{this,
                        "fleets",
                        TrackOptions{}.fleets,
                        {.help = "The most surface fleets on a map.", .unit = "fleets", .min = 1, .max = 16}};
  Parameter<std::optional<int>> boss_fleet{
      this,
      "boss_fleet",
      std::nullopt,
      {.help = "The number of the fleet that is to fight the boss; by default the last.",
       .unit = "fleet",
       .min = 1,
       .max = 16}};
  Parameter<std::vector<int>> step_limits{
      this,
      "step_limits",
      {},
      {.help = "Each fleet's longest move, in place of `step_limit` on a map that has one.",
       .unit = "cells",
       .min = 1,
       .max = 1000}};
  Parameter<std::array<double, 2>> gain{
      this,
      "gain",
      {1, 1},
      {.help = "How far the map moves for a swipe, across and down, until it is learned.",
       .unit = "ratio",
       .min = 0.1,
       .max = 10}};

  FrameParameter<std::optional<std::array<double, 2>>> swipe{
      this,
      "swipe",
      std::nullopt,
      {.help = "The finger's way since the frame before, right and down.", .unit = "px", .min = -1e5, .max = 1e5}};
  FrameParameter<std::optional<std::string>> moved{
      this,
      "moved",
      std::nullopt,
      {.help = "The cell that the selected fleet was sent to since the frame before, or several with blanks between."}};
  FrameParameter<std::optional<int>> battles{
      this,
      "battles",
      std::nullopt,
      {.help = "The battles won on this map, if the caller knows.", .unit = "battles", .min = 0, .max = most_battles}};
  FrameParameter<std::optional<std::string>> centre{
      this, "centre", std::nullopt, {.help = "A cell for which to give the swipe that centres it."}};

 protected:
  void check_fleets(Setup& setup) const {
    const std::string but = ", but \"fleets\" is " + std::to_string(*fleets);
    if (boss_fleet->value_or(1) > *fleets) {
      setup.error(boss_fleet.where(), "the boss fleet is number " + std::to_string(**boss_fleet) + but);
    }
    if (std::ssize(*step_limits) > *fleets) {
      setup.warn(step_limits.where(), "there are " + counted(step_limits->size(), "step limit") + but);
    }
  }

  [[nodiscard]] TrackOptions options() const {
    return {*odds, *sure, *fleets, {(*gain)[0], (*gain)[1]}, *boss_fleet, *step_limits};
  }

  [[nodiscard]] const Regions& cover(const Frame& frame) const { return frame[hud] != nullptr ? *frame[hud] : no_hud_; }

  [[nodiscard]] Report report(const Frame& frame) const {
    Report told{.battles = frame[battles], .centre = frame[centre].value_or("")};
    if (const auto way = frame[swipe]) told.swipe = {(*way)[0], (*way)[1]};
    std::istringstream names(frame[moved].value_or(""));
    for (std::string name; names >> name;) told.moved.push_back(name);
    return told;
  }

 private:
  Regions no_hud_;
};

}  // namespace mapsight::board
