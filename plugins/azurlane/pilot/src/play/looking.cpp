#include "play/looking.hpp"

#include <mapsight/board/rules/spawns.hpp>

namespace mapsight::pilot {
namespace {

using board::Board;
using board::Thing;

/// What is on a cell, looking through a fleet.
std::string_view code_on(const Board& board, CellIndex cell) {
  const board::CellState& state = board.state[cell];
  return state.under.empty() ? state.code : state.under;
}

/// Why the next move needs a look at the map first; empty if it does not.
std::string reason_to_scan(const Board& board, const pathfind::Plan& plan, const Memory& memory) {
  if (!has_known_target(board, plan)) return "no target is in sight";
  if (plan.path.size() == 1) return "";  // the fleet is caught, and has no choice
  const auto out_of_sight = [&](CellIndex cell) { return !board::among(board.camera.sight, cell); };
  if (memory.under_way) return "";
  if (const auto cell = std::ranges::find_if(plan.unseen, out_of_sight); cell != plan.unseen.end()) {
    return "the route crosses " + cell_name(*cell) + ", which may hold a hostile";
  }
  if (code_on(board, *plan.goal) == board::codes::boss) return "";
  if (!board.counted || !table_counts(board.map, Thing::enemy) || board.survey) {
    return "the choice of a target depends on the rest of the map";
  }
  const bool missing = std::ranges::any_of(board.suspects, out_of_sight, &board::Suspect::cell);
  return missing ? "something has appeared that is not yet found" : "";
}

}  // namespace

bool has_known_target(const Board& board, const pathfind::Plan& plan) {
  if (!plan.reachable || !plan.goal) return false;
  const std::string_view code = code_on(board, *plan.goal);
  return effect_of(board.map, code) != board::Effect::none || code == board::codes::ammo;
}

std::optional<Intent> scan(const Board& board, const pathfind::Plan& plan, Memory& memory) {
  // One view shows some 25 cells, so this is several times what a whole scan takes.
  const int most_scans = 8 + board.state.columns() * board.state.rows() / 8;
  if (board.camera.stops.empty() || memory.scans >= most_scans) return std::nullopt;
  const std::string reason = reason_to_scan(board, plan, memory);
  if (reason.empty()) return std::nullopt;
  ++memory.scans;
  const CellIndex stop = board.camera.stops.front().cell;
  return Intent::pan(way_to(board.camera, stop), "look at " + cell_name(stop) + ", since " + reason);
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

std::vector<CellIndex> sweep_stops(const Board& board) {
  // The cells that the campaign's view shows whole and clear of the HUD, on the narrowest screen.
  constexpr int columns_in_view = 5;
  constexpr int rows_in_view = 3;
  const auto spread = [](int size, int in_view) {
    const int count = (size + in_view - 1) / in_view;
    std::vector<int> middles(count);
    for (int i = 0; i < count; ++i) middles[i] = (2 * i + 1) * size / (2 * count);
    return middles;
  };
  std::vector<int> columns = spread(board.state.columns(), columns_in_view);
  std::vector<CellIndex> stops;
  for (const int row : spread(board.state.rows(), rows_in_view)) {
    for (const int col : columns) stops.push_back({col, row});
    std::ranges::reverse(columns);
  }
  return stops;
}

}  // namespace mapsight::pilot
