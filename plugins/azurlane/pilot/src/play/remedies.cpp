#include "play/remedies.hpp"

#include <mapsight/board/rules.hpp>

#include "play/looking.hpp"

namespace mapsight::pilot {
namespace {

enum class Remedy : std::uint8_t { fight_in_place, sweep, detour, switch_fleet };
constexpr std::array remedy_order{Remedy::fight_in_place, Remedy::sweep, Remedy::detour, Remedy::detour,
                                  Remedy::switch_fleet};

constexpr int longest_detour = 10;  // gestures
const std::string no_progress = ", since the plan makes no progress";

/// What the board knows, without the closed cells that it has only guessed from refusals.
board::State hopeful_state(const board::Board& board) {
  board::State state = state_of(board);
  for (board::Square& square : state.cells) square.shut = false;
  return state;
}

/// The cells that the selected fleet can reach with no fight on the way, those that may hide something first.
std::vector<CellIndex> detour_goals(const board::Board& board) {
  const board::State state = hopeful_state(board);
  std::vector<CellIndex> goals = board.state.places();
  std::erase_if(goals, [&](CellIndex cell) { return check_move(board.map, state, cell).way.empty(); });
  const auto may_hide = [&](CellIndex cell) {
    const board::CellState& known = board.state[cell];
    return known.seen_at < board.battles || known.shut || state.cells[cell].piece.hostile();
  };
  if (std::ranges::any_of(goals, may_hide)) std::erase_if(goals, std::not_fn(may_hide));
  return goals;
}

std::optional<Intent> next_of_detour(const board::Board& board, Memory& memory) {
  const CellIndex goal = *std::exchange(memory.detour, std::nullopt);
  const board::State state = hopeful_state(board);
  if (!board.state.contains(goal)) return std::nullopt;
  if (state.fleet().cell == goal) return Intent::move(goal, "fight whatever may have caught the fleet" + no_progress);
  std::vector<CellIndex> way = check_move(board.map, state, goal).way;
  if (const int limit = step_limit_of(board.map, state.fleet()); limit > 0 && std::ssize(way) > limit)
    way.resize(limit);
  while (!way.empty() && state.has_fleet(way.back())) way.pop_back();
  if (way.empty()) return std::nullopt;
  return Intent::move(way.back(), "try " + cell_name(goal) + no_progress);
}

std::optional<Intent> next_of_sweep(const board::Board& board, Memory& memory) {
  constexpr double near_enough = 0.75;  // tiles
  const std::vector<CellIndex> stops = sweep_stops(board);
  for (int next = *std::exchange(memory.sweep, std::nullopt); next < std::ssize(stops); ++next) {
    const cv::Point2d way = way_to(board.camera, stops[next]);
    if (cv::norm(way) < near_enough) continue;
    memory.sweep = next + 1;  // a stop that is missed now is left to the next sweep, so that this one ends
    return Intent::pan(way, "look over the whole map" + no_progress);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Intent> continue_remedy(const board::Board& board, Memory& memory) {
  std::optional<Intent> intent;
  if (memory.sweep) {
    intent = next_of_sweep(board, memory);
  } else if (const std::optional<CellIndex> goal = memory.detour) {
    intent = next_of_detour(board, memory);
    const bool last_tap = intent && intent->cell == *goal && board.camera.pixel(*goal);
    const bool stuck = board.move_ignored && !board.move_ignored->stopped_at;
    const bool too_long = memory.idle - memory.remedied_at >= longest_detour;
    if (intent && !last_tap && !stuck && !too_long) memory.detour = goal;
  }
  return intent;
}

Intent start_remedy(const board::Board& board, Memory& memory) {
  memory.remedied_at = memory.idle;
  memory.scans = 0;
  memory.under_way = false;
  while (true) {  // it ends, since switching is always possible
    const int turn = memory.remedies++;
    switch (remedy_order.at(turn % remedy_order.size())) {
      case Remedy::fight_in_place:
        memory.detour = fleets_of(board)[board.selected].cell;
        break;
      case Remedy::sweep:
        memory.sweep = 0;
        break;
      case Remedy::detour:
        if (const std::vector<CellIndex> goals = detour_goals(board); !goals.empty()) {
          memory.detour = board::Luck(turn).any_of(goals);
        }
        break;
      case Remedy::switch_fleet:
        return Intent::switch_fleet("try the other fleet" + no_progress);
    }
    if (std::optional<Intent> intent = continue_remedy(board, memory)) return *std::move(intent);
  }
}

}  // namespace mapsight::pilot
