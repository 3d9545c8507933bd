#pragma once

#include <gtest/gtest.h>

#include <iostream>
#include <mapsight/board/readings.hpp>
#include <mapsight/board/rules.hpp>

#include "pathfind/src/planner.hpp"
#include "support/sweep.hpp"

/// Random legal play of a map by the rules, tracked through views with covered cells and wrong readings.
namespace mapsight::test {

struct PlayOptions {
  double misread = 0.03;
  double lost_click = 0.05;
  bool reports_moves = true;
  int most_steps = 30;
  bool verbose = false;
};

/// A step is a move, and the scan that follows the board's stops until it has none.
struct PlayTally {
  int steps = 0;
  int exact = 0;            ///< the board's hostiles, fleets and count of battles were the true ones
  int as_far_as_shown = 0;  ///< so they were, but for cells behind a sprite or under a fleet, which no view showed
  int routes = 0;
  int contested_routes = 0;  ///< those that cross a cell on which a hostile truly is
  int blind_routes = 0;      ///< those whose plan names such a cell neither as a blocker nor as unseen
  int views = 0;

  PlayTally& operator+=(const PlayTally& more) {
    steps += more.steps;
    exact += more.exact;
    as_far_as_shown += more.as_far_as_shown;
    routes += more.routes;
    contested_routes += more.contested_routes;
    blind_routes += more.blind_routes;
    views += more.views;
    return *this;
  }
};

class RandomPlay {
 public:
  RandomPlay(const board::Map& map, int seed, PlayOptions options)
      : start_(starting_board(map)),
        board_(start_),
        options_(options),
        luck_(seed),
        sweep_(map, seed, {.ignored_swipe = 0, .missed_border = 0.05, .misread = options.misread}),
        truth_(start_game(map, board::make_fleets(2, 2), luck_)) {}

  PlayTally play() {
    look_at_fleet();
    for (board::Report report; tally_.steps < options_.most_steps; report = move()) {
      if (truth_.won) break;
      scan(report);
      judge();
      judge_route();
    }
    return tally_;
  }

 private:
  [[nodiscard]] const board::Map& map() const { return start_.map; }

  void look_at_fleet() {
    sweep_.scene.camera.centre = {truth_.fleet().cell->col + 0.5, truth_.fleet().cell->row + 0.5};
  }

  /// Switches fleets, or makes a move: mostly one towards a hostile, so that games get on.
  board::Report move() {
    if (truth_.fleets.back().cell && luck_.happens(0.15)) {
      truth_.selected = 1 - truth_.selected;
      look_at_fleet();
      return {};
    }
    std::vector<CellIndex> goals = map().layout.places();
    const bool attack = luck_.happens(0.7);
    std::erase_if(goals,
                  [&](CellIndex cell) { return attack && truth_.cells[cell].piece.effect == board::Effect::none; });
    const CellIndex goal = luck_.any_of(goals.empty() ? map().layout.places() : goals);
    const pathfind::Plan plan = pathfind::make_plan(board_of(map(), truth_), {}, goal);
    if (plan.clicks.empty()) return {};
    const CellIndex click = plan.clicks.front().cell;
    if (!luck_.happens(options_.lost_click)) {
      EXPECT_EQ(apply_move(map(), truth_, click, luck_).refusal, board::Illegal::none) << map().name;
      look_at_fleet();
    }
    if (options_.verbose) std::cout << "move " << cell_name(click) << '\n';
    board::Report report;
    if (options_.reports_moves) report.moved = {cell_name(click)};
    // No view tells a decoy from an enemy, or shows a battle with a bouncing one or on a fleet's own cell.
    const bool unseen_battles = map().decoys || !map().patrols.empty() || click == plan.path.front();
    if (unseen_battles) report.battles = truth_.battles;
    return report;
  }

  void scan(board::Report report) {
    const board::Board shown = board_of(map(), truth_);
    for (const CellIndex cell : shown.state.places()) {
      const std::string& code = shown.state[cell].code;
      const bool stage = map().boss_stages && code == "SI";
      sweep_.scene.codes[cell.row][cell.col] = code == "==" ? "--" : stage ? "BO" : code;
    }
    constexpr int most_views = 40;
    for (int views = 0; views < most_views; ++views) {
      View view = sweep_.spoil(painter().truth(sweep_.scene).view);
      view.readings.set(board::readings::fleet_number,
                        luck_.happens(options_.misread) ? 2 - truth_.selected : truth_.selected + 1);
      board_ = board::track({&start_, 1}, &board_, view, campaign_hud(), report, {});
      ++tally_.views;
      if (options_.verbose) std::cout << to_text(view) << to_text(board_);
      if (board_.camera.placed() && board_.camera.stops.empty()) return;
      report = {.swipe = board_.camera.placed() ? sweep_.swipe(board_.camera.stops.front().swipe) : sweep_.swipe()};
    }
  }

  /// Wherever the camera is, no view shows it.
  [[nodiscard]] bool behind_sprite(CellIndex cell) const {
    const auto code = [&](int down) {
      return cell.row + down < map().layout.rows() ? sweep_.scene.codes[cell.row + down][cell.col] : "";
    };
    constexpr std::array<std::string_view, 6> tall{"FL", "Fl", "SI", "MY", "AM", "BO"};
    const bool ignored = std::ranges::count(map().false_readings, cell, &board::CodeAt::cell) > 0;
    return ignored || board::among(map().covered, cell) || code(2) == "FL" || std::ranges::count(tall, code(1)) > 0;
  }

  void judge() {
    const board::State known = state_of(board_);
    bool exact = known.battles == truth_.battles;
    std::string faults = exact ? "" : " battles";
    bool as_far_as_shown = exact;
    for (const CellIndex cell : map().layout.places()) {
      const board::Piece& is = truth_.cells[cell].piece;
      const board::Piece& seems = known.cells[cell].piece;
      if (is.hostile() == seems.hostile() && (!is.hostile() || is.thing == seems.thing) &&
          truth_.has_fleet(cell) == known.has_fleet(cell)) {
        continue;
      }
      exact = false;
      const bool excused = behind_sprite(cell) || (truth_.has_fleet(cell) && known.has_fleet(cell));
      as_far_as_shown = as_far_as_shown && excused;
      faults += ' ' + cell_name(cell) + (excused ? "(covered)" : "");
    }
    if (options_.verbose && !faults.empty()) {
      std::cout << (as_far_as_shown ? "INEXACT " : "WRONG ") << map().name << " step " << tally_.steps << ':' << faults
                << "\ntruth:\n"
                << to_text(board_of(map(), truth_));
    }
    ++tally_.steps;
    tally_.exact += exact ? 1 : 0;
    tally_.as_far_as_shown += as_far_as_shown ? 1 : 0;
  }

  /// Plans on the tracked board to a random cell, and holds the route against the truth.
  void judge_route() {
    const pathfind::Plan plan = pathfind::make_plan(board_, {}, luck_.any_of(map().layout.places()));
    const auto in_the_way = [&](CellIndex cell) {
      return truth_.cells[cell].piece.hostile() && cell != plan.goal && cell != plan.path.back();
    };
    const auto unnamed = [&](CellIndex cell) {
      return in_the_way(cell) && !board::among(plan.blockers, cell) && !board::among(plan.unseen, cell);
    };
    tally_.routes += plan.reachable ? 1 : 0;
    tally_.contested_routes += std::ranges::any_of(plan.path, in_the_way) ? 1 : 0;
    tally_.blind_routes += std::ranges::any_of(plan.path, unnamed) ? 1 : 0;
  }

  board::Board start_;
  board::Board board_;
  PlayOptions options_;
  board::Luck luck_;
  Sweep sweep_;
  board::State truth_;
  PlayTally tally_;
};

}  // namespace mapsight::test
