#include <gtest/gtest.h>

#include <random>

#include "rules.hpp"

namespace mapsight::pathfind::test {
namespace {

struct Puzzle {
  board::Board board;
  CellIndex start;
  CellIndex goal;
};

Puzzle random_puzzle(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
  board::Board board = board::starting_board({.layout = {2 + below(5), 1 + below(4)}, .ambush = below(2) == 0});
  const std::vector<CellIndex> cells = board.state.places();
  const auto any = [&] { return cells[below(cells.size())]; };
  const std::array codes{"--", "--", "--", "--", "--", "ME", "ME", "MB", "MY", "==", "++", "++", "2M", "1L", "SI"};
  for (const CellIndex cell : cells) put(board, cell, codes[below(codes.size())]);

  for (int i = below(3); i > 0; --i) {
    const CellIndex from = any();
    const int across = below(2);
    const CellIndex to{from.col + across, from.row + 1 - across};
    if (board.state.contains(to)) board.map.walls.push_back({from, to});
  }
  for (int i = below(3); i > 0; --i) {
    const board::Link link{any(), any()};
    if (link.from == link.to || Rules{board}.portal(link.from)) continue;
    board.map.portals.push_back(link);
    put(board, link.to, below(4) == 0 ? "1L" : "--");
  }
  for (int i = below(3); i > 0; --i) {
    board.map.gates.push_back({.cells = {any(), any()}, .opened_by = {any()}});
    if (below(4) > 0) put(board, board.map.gates.back().opened_by[0], "3C");
  }
  board.map.step_limit = below(2) * (1 + below(4));
  if (below(2) == 0) put(board, any(), "Fl");
  const CellIndex start = any();
  put(board, start, "FL");
  const CellIndex goal = any();
  return {board, start, goal};
}

/// Tries every sequence of moves, cutting one short only where the same position was reached more cheaply.
class BruteForce {
 public:
  explicit BruteForce(const Puzzle& puzzle) : goal_(puzzle.goal) { rest({puzzle.board}, puzzle.start, 0); }

  std::optional<std::pair<std::size_t, int>> best;  ///< fights and cost

 private:
  void note(const Rules& rules, CellIndex cell, int cost) {
    const std::pair result(rules.beaten.size(), cost);
    if (cell == goal_ && (!best || result < *best)) best = result;
  }

  void rest(const Rules& rules, CellIndex cell, int cost) {
    note(rules, cell, cost);
    if (best && std::pair(rules.beaten.size(), cost) >= *best) return;
    const auto [known, added] = cheapest_.try_emplace({cell_name(cell), rules.beaten}, cost);
    if (!added && known->second <= cost) return;
    known->second = cost;
    sail(rules, {cell}, cost);
  }

  /// A move that sails over a cell where it could stop is just two moves, so those need not be tried.
  void sail(const Rules& rules, const std::vector<CellIndex>& move, int cost) {
    if (!rules.within_limit(move.size())) return;
    for (const CellIndex next : rules.neighbours(move.back())) {
      if (std::ranges::count(move, next) > 0) continue;
      const int paid = cost + rules.cost(next);
      if (!rules.other_fleet(next)) stop(rules, next, paid);
      if (rules.hostile(next) || !(rules.other_fleet(next) || rules.portal(next))) continue;
      std::vector<CellIndex> longer = move;
      longer.push_back(next);
      sail(rules, longer, paid);
    }
  }

  void stop(Rules rules, CellIndex cell, int cost) {
    rules.stop_on(cell);
    const std::optional<CellIndex> far = rules.portal(cell);
    if (!far) return rest(rules, cell, cost);
    if (!rules.open(*far) || rules.other_fleet(*far)) return;
    note(rules, cell, cost);
    rules.stop_on(*far);
    rest(rules, *far, cost + rules.cost(*far));
  }

  CellIndex goal_;
  std::map<std::pair<std::string, std::set<std::string>>, int> cheapest_;
};

/// Every shortest way by which the game might steer to a click.
std::vector<std::vector<CellIndex>> steerings(const Rules& rules, CellIndex from, CellIndex click) {
  std::vector<std::vector<CellIndex>> ways{{from}};
  std::set<std::string> passed{cell_name(from)};
  const auto arrives = [&](const std::vector<CellIndex>& way) { return way.back() == click; };
  while (!ways.empty() && std::ranges::none_of(ways, arrives)) {
    std::vector<std::vector<CellIndex>> longer;
    for (const std::vector<CellIndex>& way : ways) {
      for (const CellIndex next : rules.neighbours(way.back())) {
        if (passed.contains(cell_name(next)) || (rules.hostile(next) && next != click)) continue;
        longer.emplace_back(way).push_back(next);
      }
    }
    ways = std::move(longer);
    for (const std::vector<CellIndex>& way : ways) passed.insert(cell_name(way.back()));
  }
  std::erase_if(ways, std::not_fn(arrives));
  return ways;
}

/// The last click is on a goal that is a portal's entrance.
bool carried_on(const Plan& plan) { return plan.path.back() != plan.goal; }

void replay(const Puzzle& puzzle, const Plan& plan) {
  Rules rules{puzzle.board};
  std::vector<CellIndex> fights;
  auto here = plan.path.begin();
  ASSERT_EQ(*here, puzzle.start);
  for (const Click& click : plan.clicks) {
    ASSERT_FALSE(rules.other_fleet(click.cell));
    ASSERT_NE(click.cell, *here);
    const auto there = std::find(here, plan.path.end(), click.cell);
    ASSERT_NE(there, plan.path.end());
    const std::vector<CellIndex> meant(here, there + 1);
    const auto ways = steerings(rules, *here, click.cell);
    ASSERT_EQ(std::ranges::count(ways, meant), 1) << "the game would not steer along " << names(meant);
    ASSERT_TRUE(rules.within_limit(meant.size() - 1));
    const auto clickable = [&](CellIndex cell) { return !rules.other_fleet(cell) && !rules.portal(cell); };
    if (puzzle.board.map.ambush && std::any_of(here + 1, there, clickable)) {
      ASSERT_EQ(ways.size(), 1) << "the game might leave " << names(meant);
    }
    here = there;
    if (rules.stop_on(*here)) fights.push_back(*here);
    if (rules.portal(*here)) {
      ASSERT_NE(here + 1, plan.path.end());
      ASSERT_EQ(rules.portal(*here), *(here + 1));
      const bool past_goal = *here == puzzle.goal;
      if (rules.stop_on(*++here) && !past_goal) fights.push_back(*here);
    }
  }
  EXPECT_EQ(here + 1, plan.path.end());
  EXPECT_EQ(*(here - (carried_on(plan) ? 1 : 0)), puzzle.goal);
  std::erase(fights, puzzle.goal);
  EXPECT_EQ(names(fights), names(plan.blockers));
}

TEST(RouteProperty, MatchesBruteForceAndItsClicksWalkIt) {
  std::map<std::string, int> met;
  for (unsigned seed = 0; seed < 4000 && !HasFailure(); ++seed) {
    const Puzzle puzzle = random_puzzle(seed);
    const Plan plan = make_plan(puzzle.board, campaign_policy(), puzzle.goal);
    SCOPED_TRACE(testing::Message() << "seed " << seed << '\n' << to_text(plan));
    const auto best = BruteForce(puzzle).best;
    ASSERT_EQ(plan.reachable, best.has_value());
    ++met[best ? "routes" : "no route"];
    if (!best) continue;

    const Rules rules{puzzle.board};
    const int to_goal = plan.cost - (carried_on(plan) ? rules.cost(plan.path.back()) : 0);
    EXPECT_EQ(std::pair(plan.blockers.size() + (rules.hostile(puzzle.goal) ? 1 : 0), to_goal), *best);
    int cost = 0;
    for (const CellIndex cell : std::span(plan.path).subspan(1)) cost += rules.cost(cell);
    EXPECT_EQ(plan.cost, cost);
    replay(puzzle, plan);

    met["blockers"] += plan.blockers.size() > 1;
    met["gates"] +=
        !std::ranges::all_of(plan.path, [&](CellIndex cell) { return cell == puzzle.start || rules.open(cell); });
    met["portals"] +=
        std::ranges::any_of(plan.clicks, [&](const Click& click) { return rules.portal(click.cell).has_value(); });
    met["other fleet"] += std::ranges::any_of(plan.path, [&](CellIndex cell) { return rules.other_fleet(cell); });
  }
  for (const auto& [kind, count] : met) EXPECT_GE(count, 50) << "too few cases with " << kind;
}

}  // namespace
}  // namespace mapsight::pathfind::test
