#include "jump/jump_search.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <utility>

namespace mapsight::pathfind::jump {
namespace {

constexpr auto later = [](const auto& a, const auto& b) { return a.estimate > b.estimate; };

cv::Point direction_of(cv::Point leg) { return {std::clamp(leg.x, -1, 1), std::clamp(leg.y, -1, 1)}; }

/// Where a walk that goes diagonally first turns straight.
cv::Point bend_between(cv::Point from, cv::Point to) {
  const cv::Point leg = to - from;
  return from + direction_of(leg) * std::min(std::abs(leg.x), std::abs(leg.y));
}

/// A landmark's sweep covers about this many open cells in the time that a search expands one point.
constexpr int cells_per_expansion = 2;

double cells_in(Length length) { return static_cast<double>(length) / straight_step; }

}  // namespace

JumpSearch::JumpSearch(const cv::Mat1b& open)
    : graph_(open), landmark_price_(cv::countNonZero(open) / cells_per_expansion) {}

std::optional<double> JumpSearch::find(cv::Point start, cv::Point goal) {
  add_landmark_if_due(start);
  landmarks_.aim_at(graph_.grid(), goal);
  ++query_;
  start_ = start;
  goal_ = goal;
  last_ = at_start;
  heap_.clear();
  ties_.clear();
  for (const Heading heading : headings) approaches_[heading] = graph_.grid().free_run(goal, turned(heading, 2));
  if (sees_goal(start)) return cells_in(octile(start, goal));

  offer(at_start, 0, octile(start, goal), graph_.jumps_from_start(start));
  while (!heap_.empty() || !ties_.empty()) {
    const auto [estimate, point, heading] = take_best();
    const Length walked = labels_[point].walked;
    if (walked + labels_[point].ahead < estimate) continue;  // a better way here was found while this one waited
    ++expanded_;
    // With the goal in sight the estimate is met, and no other is lower.
    if (sees_goal(graph_.cell(point))) {
      last_ = point;
      return cells_in(estimate);
    }
    offer(point, walked, estimate, graph_.jumps_onward(point, heading));
  }
  return std::nullopt;
}

/// A landmark is added each time that searching has cost as much as one does. A few queries, or easy ones, then pay
/// for none, and no scenario spends much more on landmarks than on searching.
void JumpSearch::add_landmark_if_due(cv::Point cell) {
  if (expanded_ <= landmark_price_ || !landmarks_.has_room(graph_.grid())) return;
  landmarks_.add(graph_.grid(), cell);
  expanded_ = 0;
}

/// Whether the walk that goes diagonally and then straight to the goal is clear. Its straight part is known from the
/// goal's side, and rules out most cells at once.
bool JumpSearch::sees_goal(cv::Point from) const {
  const cv::Point leg = goal_ - from;
  const int excess = std::abs(leg.x) - std::abs(leg.y);
  const Heading arrival = excess > 0 ? (leg.x > 0 ? east : west) : (leg.y > 0 ? south : north);
  if (std::abs(excess) > approaches_[arrival]) return false;

  const cv::Point diagonal = direction_of(leg);
  const cv::Point bend = bend_between(from, goal_);
  while (from != bend && graph_.grid().can_step(from, diagonal)) from += diagonal;
  return from == bend;
}

void JumpSearch::offer(std::uint32_t parent, Length walked, Length estimate, std::span<const Jump> jumps) {
  labels_.resize(graph_.size());
  landmarks_.catch_up(graph_);
  for (const Jump& jump : jumps) {
    Label& label = labels_[jump.to];
    if (label.query == query_ && label.walked <= walked + jump.length) continue;
    if (label.query != query_) label.ahead = std::max(octile(graph_.cell(jump.to), goal_), landmarks_.bound(jump.to));
    label = {walked + jump.length, label.ahead, query_, parent};
    const Waiting waiting{label.walked + label.ahead, jump.to, jump.heading};
    if (waiting.estimate == estimate) {
      ties_.push_back(waiting);
    } else {
      heap_.push_back(waiting);
      std::ranges::push_heap(heap_, later);
    }
  }
}

JumpSearch::Waiting JumpSearch::take_best() {
  if (ties_.empty()) std::ranges::pop_heap(heap_, later);
  std::vector<Waiting>& source = ties_.empty() ? heap_ : ties_;
  const Waiting best = source.back();
  source.pop_back();
  return best;
}

std::vector<cv::Point> JumpSearch::waypoints() const {
  std::vector<cv::Point> stops{goal_};
  for (std::uint32_t point = last_; point != at_start; point = labels_[point].parent)
    stops.push_back(graph_.cell(point));

  std::vector<cv::Point> turns{start_};
  cv::Point direction;
  const auto walk_to = [&](cv::Point cell) {
    if (cell == turns.back()) return;
    const cv::Point onward = direction_of(cell - turns.back());
    if (std::exchange(direction, onward) == onward) turns.pop_back();
    turns.push_back(cell);
  };
  std::ranges::reverse(stops);
  for (const cv::Point stop : stops) {
    walk_to(bend_between(turns.back(), stop));
    walk_to(stop);
  }
  return turns;
}

}  // namespace mapsight::pathfind::jump
