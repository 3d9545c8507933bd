#include "journal/marks.hpp"

namespace mapsight::pilot {
namespace {

/// What the board holds that should not be so, or has given up.
std::vector<std::string> troubles_of(const board::Board& board) {
  std::vector<std::string> troubles;
  if (!board.camera.doubt.empty()) troubles.push_back("the view was not placed: " + board.camera.doubt);
  for (const board::Conflict& conflict : board.conflicts)
    troubles.push_back(conflict.code + " at " + cell_name(conflict.cell) + ": " + conflict.reason);
  for (const board::Fleet& fleet : board.fleets) {
    if (fleet.sunk) troubles.push_back("fleet " + std::to_string(fleet.number) + " is not on the map");
  }
  if (const std::optional<board::IgnoredMove>& move = board.move_ignored) {
    troubles.push_back("the move to " + cell_name(move->to) +
                       (move->stopped_at ? " was cut short on " + cell_name(*move->stopped_at)
                                         : " was not made, " + counted(move->times, "time")));
  }
  return troubles;
}

std::optional<Mark> find_loop(const Action& action, std::vector<std::string>& gestures) {
  constexpr std::size_t window = 12;
  constexpr int most_taps = 4;
  const bool swipes = action.kind == Action::Kind::swipe;
  const std::string gesture = swipes ? "swipe" : "tap on " + (action.cell ? cell_name(*action.cell) : action.target);
  gestures.push_back(gesture);
  if (gestures.size() > window) gestures.erase(gestures.begin());
  const auto times = std::ranges::count(gestures, gesture);
  if (std::cmp_less(times, swipes ? window : most_taps)) return std::nullopt;
  const std::string text = "a " + gesture + ' ' + counted(times, "time") + " in " +
                           counted(gestures.size(), "gesture") + ", with no battle won";
  gestures.clear();
  return Mark{Mark::Kind::loop, text};
}

}  // namespace

void describe(Record<Lately>& lately) {
  lately.field("battles", &Lately::battles);
  lately.field("troubles", &Lately::troubles);
  lately.field("gestures", &Lately::gestures);
}

std::vector<Mark> find_marks(const board::Board& board, const Action* action, Lately& lately) {
  std::vector<Mark> marks;
  const auto surprise = [&](std::string text) { marks.push_back({Mark::Kind::surprise, std::move(text)}); };
  if (!board.waiting) {
    std::vector<std::string> troubles = troubles_of(board);
    for (const std::string& trouble : troubles) {
      if (std::ranges::count(lately.troubles, trouble) == 0) surprise(trouble);
    }
    lately.troubles = std::move(troubles);
  }
  if (board.battles < lately.battles)
    surprise("the count of battles fell from " + std::to_string(lately.battles) + " to " +
             std::to_string(board.battles));
  if (std::exchange(lately.battles, board.battles) < board.battles) lately.gestures.clear();
  if (action == nullptr || action->kind == Action::Kind::wait) return marks;

  if (action->last == Verdict::lost && !board.move_ignored) surprise("the last gesture had no effect");
  if (action->kind == Action::Kind::give_up) {
    if (std::exchange(lately.gestures, {"give_up"}) != std::vector<std::string>{"give_up"})
      marks.push_back({Mark::Kind::failure, "the pilot gave up"});
  } else if (std::optional<Mark> loop = find_loop(*action, lately.gestures)) {
    marks.push_back(*std::move(loop));
  }
  return marks;
}

}  // namespace mapsight::pilot
