#include "play/looking.hpp"

#include <mapsight/board/rules/moves.hpp>
#include <numeric>

namespace mapsight::pilot {
namespace {

using board::Board;
using Worth = board::Grid<double>;

constexpr double worth_a_swipe = 0.3;  // the probability that it changes the next move

/// The plan is for something that is on the board, and not for a cell that may hide something.
bool has_known_target(const Board& board, const pathfind::Plan& plan) {
  if (!plan.reachable) return false;
  const board::CellState& goal = board.state[*plan.goal];
  const std::string_view code = goal.under.empty() ? goal.code : goal.under;
  return effect_of(board.map, code) != board::Effect::none || code == board::codes::ammo;
}

/// Whether a swipe could show a cell better than it has been shown since the last move.
bool unread(const Board& board, CellIndex cell) { return board.state[cell].looks == 0 && !behind_sprite(board, cell); }

/// For each cell, how likely a look at it is to change the next move; and the reason.
struct Questions {
  Worth worth;
  std::string why;
  bool overhead = false;  ///< they are about a fleet
};

Questions about_the_fleet(const Board& board) {
  Questions open{{board.state.columns(), board.state.rows()}, "the fleet may be there", true};
  const std::optional<CellIndex> fleet = board.fleets[board.selected].cell;
  const bool lost = !fleet || board.state[*fleet].lost_fleet();
  for (const CellIndex cell : lost ? board.state.places() : std::vector<CellIndex>()) {
    const bool start = board.moves == 0 && board.map.layout[cell].ground == board::Ground::fleet_start;
    open.worth[cell] = start ? 2 : is_water(board.map, cell) ? worth_a_swipe / 4 : 0;
  }
  for (const board::Doubt& doubt : board.doubts) {
    if (doubt.fleet && (lost || board.state[*fleet].confidence < 1 - worth_a_swipe / 2))
      open.worth[doubt.cell] += 2 * doubt.chance;
  }
  for (const CellIndex cell : board.state.places()) open.worth[cell] *= board.state[cell].searched ? 0 : 1;
  return open;
}

Questions about_the_plan(const Board& board, const pathfind::Plan& plan) {
  Questions open{{board.state.columns(), board.state.rows()}};
  const auto ask = [&](const board::Suspect& suspect, std::string_view why) {
    if (!unread(board, suspect.cell)) return;
    open.worth[suspect.cell] += suspect.chance;
    if (open.why.empty()) open.why = why;
  };
  const bool known = has_known_target(board, plan);
  if (known && plan.path.size() == 1) return open;  // the fleet is caught, and has no choice
  for (const board::Suspect& suspect : board.suspects) {
    if (!known) ask({suspect.cell, suspect.thing, 4 * suspect.chance}, "no target is in sight");
    const bool on_route =
        known && board::hostile(suspect.thing) && suspect.cell != plan.goal && board::among(plan.path, suspect.cell);
    if (on_route) ask(suspect, "a hostile may be on the route");
  }
  for (const board::Suspect& suspect : plan.contenders) ask(suspect, "a better target may be there");
  return open;
}

/// What any swipe may as well show: the doubts, the route, and where things are or will appear.
Worth of_use(const Board& board, const pathfind::Plan& plan) {
  Worth worth(board.state.columns(), board.state.rows());
  for (const CellIndex cell : worth.places()) {
    const board::Ground ground = board.map.layout[cell].ground;
    const bool spawns = ground >= board::Ground::enemy && !board.state[cell].cleared;
    const bool target = effect_of(board.map, board.state[cell].code) != board::Effect::none;
    worth[cell] = target ? 0.5 : spawns ? 0.1 : 0.01;
  }
  for (const board::Doubt& doubt : board.doubts) worth[doubt.cell] += doubt.chance;
  for (const pathfind::Click& click : plan.clicks) worth[click.cell] += 1;
  return worth;
}

/// The camera's way to the place that answers the most, and how much that is.
std::pair<cv::Point2d, double> best_view(const Board& board, const Questions& open, const Worth& use,
                                         const Regions& hud) {
  const std::vector<CellIndex> offsets = footprint(board.camera, hud);
  std::vector<double> fitness;  // of each offset: a swipe is not exact, and a fleet needs room overhead
  for (const CellIndex offset : offsets) {
    const auto shown = [&](CellIndex step) { return board::among(offsets, board::step_from(offset, step)); };
    fitness.push_back(open.overhead && !shown({0, -1})                     ? 0
                      : std::ranges::all_of(board::direction_steps, shown) ? 1
                                                                           : 0.9);
  }
  std::pair<cv::Point2d, double> best;
  double best_score = 0;
  for (const CellIndex centre : use.places()) {
    const cv::Point2d way = way_to(board.camera, centre);
    double answered = 0;
    double score = -0.05 * cv::norm(way);
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      const CellIndex cell = board::step_from(centre, offsets[i]);
      if (!use.contains(cell)) continue;
      answered += fitness[i] * open.worth[cell];
      score += use[cell];
    }
    constexpr double longest_across = 7;  // tiles that one swipe can go, between the parts of the HUD
    constexpr double longest_down = 5;
    score += 10 * answered / std::max({1.0, std::abs(way.x) / longest_across, std::abs(way.y) / longest_down});
    if (answered <= 0 || cv::norm(way) < 3 * board::shortest_swipe || (best.second > 0 && score <= best_score))
      continue;
    best = {way, answered};
    best_score = score;
  }
  return best;
}

}  // namespace

std::optional<Intent> look(const Board& board, const pathfind::Plan& plan, const Regions& hud) {
  for (const Questions& open : {about_the_fleet(board), about_the_plan(board, plan)}) {
    if (std::accumulate(open.worth.begin(), open.worth.end(), 0.0) < worth_a_swipe) continue;
    const auto [way, answered] = best_view(board, open, of_use(board, plan), hud);
    if (answered < worth_a_swipe) continue;
    const CellIndex cell = std::ranges::max(board.state.places(), {}, [&](CellIndex one) { return open.worth[one]; });
    return Intent::pan(way, "look at " + cell_name(cell) + ", since " + open.why);
  }
  if (has_known_target(board, plan) || board.camera.stops.empty()) return std::nullopt;
  const CellIndex stop = board.camera.stops.front().cell;
  return Intent::pan(way_to(board.camera, stop), "look at " + cell_name(stop) + ", since no target is in sight");
}

cv::Point2d way_to_show(const Board& board, const pathfind::Plan& plan, const Regions& hud, CellIndex cell) {
  Questions open{{board.state.columns(), board.state.rows()}};
  open.worth[cell] = 1;
  const auto [way, answered] = best_view(board, open, of_use(board, plan), hud);
  return answered > 0 ? way : way_to(board.camera, cell);
}

Intent find_bearings(const Board& board, const Sides<Border>& borders, const board::Gesture& last, int attempt) {
  const std::string since = ", since " + board.camera.doubt;
  if (board.survey && attempt == 1 && last.swipe) {
    const cv::Point2d tiles = board.camera.axes().inv() * *last.swipe;
    return Intent::pan(tiles, "go back" + since);
  }
  if (board.views > 0 && attempt % 4 == (board.survey ? 2 : 0)) {
    return Intent::switch_fleet("have the camera jump to a fleet" + since);
  }
  // Each corner in turn, for three swipes. The first swipes need only find the borders that are not yet in sight.
  constexpr std::array<std::array<double, 2>, 4> corners{{{-3, -2}, {3, 2}, {-3, 2}, {3, -2}}};
  const auto [across, down] = corners.at((attempt - 1) / 3 % corners.size());
  cv::Point2d tiles(borders.left.line || borders.right.line ? 0 : across,
                    borders.top.line || borders.bottom.line ? 0 : down);
  if (tiles == cv::Point2d() || attempt > 3) tiles = {across, down};
  if (borders.left.line && attempt <= 3) tiles.x = std::abs(tiles.x);
  if (borders.top.line && attempt <= 3) tiles.y = std::abs(tiles.y);
  return Intent::pan(tiles, "look for a border" + since);
}

}  // namespace mapsight::pilot
