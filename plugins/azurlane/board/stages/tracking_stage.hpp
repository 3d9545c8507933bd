#pragma once

#include <mapsight/board/gesture.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

#include "map_keys.hpp"
#include "report_parameters.hpp"
#include "tracking/clock.hpp"

namespace mapsight::board {

inline void describe(Record<Timing>& timing) {
  const auto seconds = [](std::string help) { return Spec{.help = std::move(help), .unit = "s", .min = 0, .max = 60}; };
  timing.field("cell", &Timing::cell, seconds("To sail one cell. The game's speed-up setting halves it."));
  timing.field("radar", &Timing::radar, seconds("From the end of a battle until what it brings has appeared."));
  timing.field("siren", &Timing::siren, seconds("For each siren, when their turn comes."));
  timing.field("answer", &Timing::answer, seconds("A gesture that has shown no effect by then is lost."));
}

/// The ports and parameters of a stage that merges views into a board, with or without a layout.
struct TrackingStage : Stage {
  OptionalInput<Regions> hud{this, "hud", "What covers the board, to tell which cells can be clicked and seen."};
  Previous<Board> previous{this, "previous", "This stage's own board, from the frame before."};
  Previous<Gesture> gesture{this, "gesture", "What a pilot had the player do since then, if a pilot plays."};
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
  Parameter<int> patience{
      this,
      "patience",
      2,
      {.help = "How many frames come in a second, if they come with no `time`. A pilot corrects it as it plays.",
       .unit = "frames",
       .min = 2,
       .max = 1000}};
  Parameter<Timing> timing{
      this, "timing", {}, {.help = "How long the game's animations take, which a pilot waits out."}};

  FrameParameter<std::optional<double>> time{
      this,
      "time",
      std::nullopt,
      {.help = "When the frame was captured, from any origin.", .unit = "s", .min = -latest_time, .max = latest_time}};
  SwipeParameter swipe{
      this,
      "swipe",
      {.help = "The finger's way since the frame before, right and down.", .unit = "px", .min = -1e5, .max = 1e5}};
  MovedParameter moved{
      this,
      "moved",
      {.help = "The cell that the selected fleet was sent to since the frame before, or several with blanks between."}};
  BattlesParameter battles{
      this,
      "battles",
      {.help = "The battles won on this map, if the caller knows.", .unit = "battles", .min = 0, .max = most_battles}};
  FrameParameter<std::optional<std::string>> centre{
      this, "centre", std::nullopt, {.help = "A cell for which to give the swipe that centres it."}};

  [[nodiscard]] bool runs_without_result() const override { return piloted_; }

 protected:
  void prepare_tracking(Setup& setup) {
    piloted_ = !setup.sources(gesture).empty();
    const std::string but = ", but \"fleets\" is " + std::to_string(*fleets);
    if (boss_fleet->value_or(1) > *fleets) {
      setup.error(boss_fleet.where(), "the boss fleet is number " + std::to_string(**boss_fleet) + but);
    }
    if (std::ssize(*step_limits) > *fleets) {
      setup.warn(step_limits.where(), "there are " + counted(step_limits->size(), "step limit") + but);
    }
  }

  [[nodiscard]] TrackOptions options() const {
    return {*odds, *sure, *fleets, {(*gain)[0], (*gain)[1]}, *boss_fleet, *step_limits, *timing};
  }

  [[nodiscard]] const Regions& cover(const Frame& frame) const { return frame[hud] != nullptr ? *frame[hud] : no_hud_; }

  [[nodiscard]] Report report(const Frame& frame) const {
    Report told{.battles = frame[battles], .centre = frame[centre].value_or("")};
    if (const auto way = frame[swipe]) told.swipe = {(*way)[0], (*way)[1]};
    told.moved = cell_names_in(frame[moved].value_or(""));
    if (!piloted_) return told;
    if (told.swipe || !told.moved.empty()) {
      throw Error(R"(a pilot reports its own gestures, so pass neither "swipe" nor "moved" while it plays)");
    }
    const Gesture made = frame[gesture] != nullptr ? *frame[gesture] : Gesture{};
    told.swipe = made.swipe;
    if (made.move) told.moved = {cell_name(*made.move)};
    told.switched = made.switch_fleet;
    told.complete = true;
    return told;
  }

  /// Runs a tracker on this frame's view or, for a pilot, once the game has come to rest. For a pilot the view may be
  /// null, and until there has been one the board is `start`.
  [[nodiscard]] Board follow(const Frame& frame, const View* seen, const Board& start, const Tracker& tracker) const {
    if (!piloted_ && seen == nullptr) throw NoResult("there is no view to place");
    if (!piloted_) return tracker(frame[previous], report(frame));
    const Tick tick{seen != nullptr && !seen->cells.empty() ? seen : nullptr, frame.cause() == causes::torn,
                    frame[time], 1.0 / *patience};
    return track_at_rest(tracker, frame[previous], start, tick, report(frame), *timing);
  }

 private:
  bool piloted_ = false;
  Regions no_hud_;
};

}  // namespace mapsight::board
