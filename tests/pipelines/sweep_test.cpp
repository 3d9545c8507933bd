#include "support/sweep.hpp"

#include <gtest/gtest.h>

namespace mapsight::test {
namespace {

using board::Board;
using board::explore;
using board::track;

struct SweepTally {
  int right = 0;
  int ambiguous = 0;
  int wrong = 0;
  int swipes_misjudged = 0;  ///< of those between two views placed rightly

  [[nodiscard]] double share(int part) const { return static_cast<double>(part) / (right + ambiguous + wrong); }
};

/// Sweeps every map `rounds` times. `read` gives the view of a scene, before its faults are added.
SweepTally sweep_campaign(int rounds, int views, Faults faults,
                          const std::function<std::optional<View>(const render::Scene&)>& read) {
  SweepTally tally;
  int seed = 0;
  for (int round = 0; round < rounds; ++round) {
    for (const Board& start : campaign_maps()) {
      Sweep sweep(start.map, ++seed, faults);
      Board board = start;
      bool was_right = false;
      for (int i = 0; i < views; ++i) {
        board::Report report;
        if (i > 0) report.swipe = sweep.swipe();
        const std::optional<View> found = read(sweep.scene);
        if (!found) {
          ++tally.ambiguous;
          was_right = false;
          continue;
        }
        const View view = sweep.spoil(*found);
        board = track({&start, 1}, &board, view, campaign_hud(), report, {});
        const bool right = board.camera.origin == sweep.true_origin(view);
        ++(right ? tally.right : board.camera.origin ? tally.wrong : tally.ambiguous);
        const bool long_enough = report.swipe && cv::norm(*report.swipe) > 50;
        tally.swipes_misjudged += right && was_right && long_enough && board.camera.swipe_ignored != sweep.ignored;
        was_right = right;
      }
    }
  }
  std::cout << "right " << tally.right << ", ambiguous " << tally.ambiguous << ", wrong " << tally.wrong << '\n';
  return tally;
}

std::optional<View> exact_view(const render::Scene& scene) { return painter().truth(scene).view; }

TEST(Sweep, PlacesDrawnViewsInSpiteOfFaults) {
  const Pipeline reader = Pipeline::load(source_path("pipelines/azurlane/auto.yaml"));
  const SweepTally tally = sweep_campaign(1, 8, {}, [&](const render::Scene& scene) -> std::optional<View> {
    const Result result = reader.run(Value::of(Image{painter().draw(scene)}));
    return result.status == Status::ok ? std::optional(result.get<View>("view")) : std::nullopt;
  });
  EXPECT_GE(tally.share(tally.right), 0.99);
  EXPECT_EQ(tally.swipes_misjudged, 0);
}

TEST(Sweep, PlacesExactViewsInSpiteOfFaults) {
  const SweepTally tally = sweep_campaign(8, 10, {}, exact_view);
  EXPECT_GE(tally.share(tally.right), 0.995);
  EXPECT_LE(tally.share(tally.wrong), 0.001);
  EXPECT_EQ(tally.swipes_misjudged, 0);
}

TEST(Sweep, AFalseBorderDoesNotLoseTheCamera) {
  const SweepTally tally = sweep_campaign(4, 10, {.false_border = 0.05}, exact_view);
  EXPECT_GE(tally.share(tally.right), 0.995);
  EXPECT_LE(tally.share(tally.wrong), 0.001);
}

TEST(Sweep, AViewOfAnotherMapIsSeldomPlaced) {
  const std::vector<Board>& maps = campaign_maps();
  int placed = 0;
  for (std::size_t i = 0; i < maps.size(); ++i) {
    Sweep sweep(maps[i].map, static_cast<int>(i) + 1);
    const Board& sibling = maps[i ^ 1U];
    placed +=
        track({&sibling, 1}, nullptr, sweep.spoil(*exact_view(sweep.scene)), campaign_hud(), {}, {}).camera.placed();
  }
  std::cout << placed << " of " << maps.size() << " placed\n";
  EXPECT_LE(placed, 2);
}

// With a border missed and no land read, a view often holds nothing to place it by.
TEST(Sweep, WithNoLandReadMostViewsAreStillPlaced) {
  const SweepTally tally = sweep_campaign(4, 10, {.missed_land = 1}, exact_view);
  EXPECT_GE(tally.share(tally.right), 0.94);
  EXPECT_LE(tally.share(tally.wrong), 0.01);
}

constexpr Faults faultless{.ignored_swipe = 0, .missed_border = 0, .misread = 0};

/// Follows the board's own stops until it has none, and returns the board and how many swipes that took.
std::pair<Board, int> follow_stops(Sweep& sweep,
                                   const std::function<Board(const Board*, const View&, const board::Report&)>& step) {
  Board board = step(nullptr, sweep.spoil(*exact_view(sweep.scene)), {});
  int swipes = 0;
  for (; !board.camera.stops.empty() && swipes < 30; ++swipes) {
    const cv::Point2d finger = sweep.swipe(board.camera.stops.front().swipe);
    board = step(&board, sweep.spoil(*exact_view(sweep.scene)), {.swipe = finger});
  }
  return {board, swipes};
}

/// Every cell that was read is right, and the only ones not read are behind sprites.
void expect_whole_board(const Board& board, const render::Scene& scene) {
  ASSERT_EQ(cv::Size(board.state.columns(), board.state.rows()), scene.board().size());
  for (const CellIndex cell : board.state.places()) {
    const board::CellState& state = board.state[cell];
    EXPECT_NE(state.knowledge, board::Knowledge::unseen) << cell_name(cell);
    if (state.knowledge == board::Knowledge::seen) {
      EXPECT_EQ(state.code, scene.codes[cell.row][cell.col]) << cell_name(cell);
    }
  }
}

TEST(Sweep, FollowingTheStopsShowsEveryMapWhole) {
  int seed = 0;
  int total = 0;
  for (const Board& start : campaign_maps()) {
    SCOPED_TRACE(start.map.name);
    Sweep sweep(start.map, ++seed, faultless);
    const auto [board, swipes] = follow_stops(sweep, [&](const Board* last, const View& view, const auto& report) {
      return track({&start, 1}, last, view, campaign_hud(), report, {});
    });
    EXPECT_LE(swipes, 8);
    EXPECT_EQ(board.battles, 0);
    EXPECT_TRUE(board.conflicts.empty());
    expect_whole_board(board, sweep.scene);
    total += swipes;
  }
  std::cout << total << " swipes over all maps\n";
}

TEST(Sweep, TheSearchForAFleetThatIsNeverReadShowsAllTheWaterAndEnds) {
  int seed = 0;
  for (const Board& start : campaign_maps()) {
    SCOPED_TRACE(start.map.name);
    Sweep sweep(start.map, ++seed, faultless);
    for (auto& row : sweep.scene.codes) std::ranges::replace(row, "FL", "--");
    const auto [board, swipes] = follow_stops(sweep, [&](const Board* last, const View& view, const auto& report) {
      return track({&start, 1}, last, view, campaign_hud(), report, {});
    });
    EXPECT_LE(swipes, 16);
    for (const board::CellState& cell : board.state) EXPECT_TRUE(cell.searched || cell.code == "++") << to_text(board);
  }
}

TEST(Sweep, FollowingTheStopsExploresEveryMapWithNoLayout) {
  int seed = 0;
  for (const Board& start : campaign_maps()) {
    SCOPED_TRACE(start.map.name);
    Sweep sweep(start.map, ++seed, faultless);
    const auto [board, swipes] = follow_stops(sweep, [&](const Board* last, const View& view, const auto& report) {
      return explore(last, view, campaign_hud(), report, {});
    });
    EXPECT_LE(swipes, 14);
    EXPECT_EQ(board.camera.doubt, "");
    expect_whole_board(board, sweep.scene);
  }
}

TEST(Sweep, ExploringStitchesRightlyOrNotAtAll) {
  SweepTally tally;
  int seed = 0;
  for (int round = 0; round < 4; ++round) {
    for (const Board& start : campaign_maps()) {
      Sweep sweep(start.map, ++seed, {.missed_land = 0.5});
      Board board = explore(nullptr, sweep.spoil(*exact_view(sweep.scene)), campaign_hud(), {}, {});
      for (int i = 0; i < 8; ++i) {
        const std::array<double, 2> from = sweep.scene.camera.centre;
        board::Report report{.swipe = sweep.swipe()};
        if (round % 2 == 1) report.swipe.reset();
        board = explore(&board, sweep.spoil(*exact_view(sweep.scene)), campaign_hud(), report, {});
        const std::array<double, 2> to = sweep.scene.camera.centre;
        if (!board.camera.origin) ++tally.ambiguous;
        if (!board.camera.shift) continue;
        const bool right = cv::norm(*board.camera.shift - cv::Point2d(to[0] - from[0], to[1] - from[1])) < 0.1;
        ++(right ? tally.right : tally.wrong);
      }
    }
  }
  std::cout << "right " << tally.right << ", ambiguous " << tally.ambiguous << ", wrong " << tally.wrong << '\n';
  EXPECT_GE(tally.share(tally.right), 0.73);
  EXPECT_LE(tally.share(tally.wrong), 0.002);
}

}  // namespace
}  // namespace mapsight::test
