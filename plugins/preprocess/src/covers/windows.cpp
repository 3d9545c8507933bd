#include "covers/windows.hpp"

#include <algorithm>
#include <optional>

#include "covers/straight_edges.hpp"

// Lengths are pixels of a screen 720 high.
namespace mapsight::preprocess {
namespace {

constexpr double lowest_window = 54;
constexpr double narrowest_window = 130;  // more than a pickup's speech bubble
constexpr double wider_than_a_tile = 170;
constexpr double sure_side = 100;        // with so long an upright side, one corner is enough
constexpr double largest_window = 0.75;  // of the screen; with a larger rectangle, this is no tilted board
constexpr double corner_radius = 15;

/// The far end of the level side that leaves an upright side's end. `down` and `right` are each 1 or -1.
std::optional<cv::Point> level_side(const StraightEdges& edges, const EdgeEnd& corner, int down, int right) {
  if (corner.open) return std::nullopt;
  const int radius = edges.scaled(corner_radius);
  std::optional<cv::Point> far;
  int most_seen = edges.scaled(narrowest_window) - radius;
  for (int beyond = -radius / 2; beyond <= radius; beyond += edges.scaled(1)) {
    const EdgeEnd end = edges.follow(corner.at + cv::Point(right * radius, down * beyond), {right, 0});
    if (end.seen <= most_seen) continue;
    most_seen = end.seen;
    far = end.at;
  }
  return far;
}

/// Whether a line of the board could be so nearly upright for so long: its slope grows away from the middle.
bool may_be_of_board(const StraightEdges& edges, cv::Rect screen, int x, int length) {
  const int from_middle = std::abs(x - screen.x - screen.width / 2) - edges.scaled(30);
  constexpr double convergence = 0.2;  // the least slope of a line that is one height from the middle
  constexpr double wander = 6;         // px that an edge may drift and still be followed, at 720 high or less
  return convergence * from_middle / screen.height * length < wander * edges.scaled(1);
}

/// The far side of a plain fill that lies along an upright side: where it ends on most rows.
std::optional<EdgeEnd> far_side(const StraightEdges& edges, cv::Point top, cv::Point bottom, int right) {
  constexpr int rows = 11;
  std::vector<EdgeEnd> ends;
  for (int row = 1; row <= rows; ++row) {
    const cv::Point start = top + (bottom - top) * row / (rows + 1) + cv::Point(right * edges.scaled(6), 0);
    const EdgeEnd end = edges.follow_fill(start, {right, 0});
    const int width = std::abs(end.at.x - top.x);
    if (width >= edges.scaled(narrowest_window) && 4 * end.seen >= 3 * width) ends.push_back(end);
  }
  const auto is_agreed = [&](const EdgeEnd& end) {
    const auto agrees = [&](const EdgeEnd& other) { return std::abs(other.at.x - end.at.x) <= edges.scaled(2); };
    return 2 * std::ranges::count_if(ends, agrees) > rows;
  };
  const auto found = std::ranges::find_if(ends, is_agreed);
  return found != ends.end() ? std::optional(*found) : std::nullopt;
}

/// The window to one side of an upright edge, which is empty if there is none. Its corners or its fill show its width.
cv::Rect window_beside(const StraightEdges& edges, const EdgeEnd& top, const EdgeEnd& bottom, int right,
                       bool doubtful) {
  const bool long_side = top.seen + bottom.seen >= edges.scaled(sure_side);
  if (doubtful && !long_side) return {};
  const cv::Rect side(top.at, bottom.at + cv::Point(1, 0));
  const auto out_to = [&](cv::Point far) { return side | cv::Rect(far, cv::Size(1, 1)); };
  const std::optional<EdgeEnd> fill = far_side(edges, top.at, bottom.at, right);
  if (doubtful && !(fill && out_to(fill->at).width >= edges.scaled(wider_than_a_tile))) return {};
  const std::optional<cv::Point> upper = level_side(edges, top, -1, right);
  const std::optional<cv::Point> lower = level_side(edges, bottom, 1, right);
  const bool closed = (upper || top.open) && (lower || bottom.open);
  const bool cornered = (upper || lower) && (closed || long_side);
  if (!cornered && !(fill && !fill->open && !doubtful)) return {};
  return out_to(upper.value_or(top.at)) | out_to(lower.value_or(top.at)) | out_to(fill ? fill->at : top.at);
}

/// The window that has an upright side through `seed`, which is empty if there is none.
cv::Rect window_at(const StraightEdges& edges, cv::Rect screen, cv::Point seed) {
  const EdgeEnd top = edges.follow(seed, {0, -1});
  if (top.seen == 0) return {};
  const EdgeEnd bottom = edges.follow(seed, {0, 1});
  const int length = top.seen + bottom.seen;
  if (length < edges.scaled(lowest_window)) return {};
  const bool doubtful = may_be_of_board(edges, screen, seed.x, length);
  // If both sides pass, one is the sea between two lines of the board, and hiding it too does least harm.
  const cv::Rect window =
      window_beside(edges, top, bottom, 1, doubtful) | window_beside(edges, top, bottom, -1, doubtful);
  if (!window.empty() || doubtful) return window;
  // With no corner in sight, a side that crosses the whole screen cuts off its smaller part.
  if (!top.open || !bottom.open || 2 * length < screen.height) return {};
  const bool on_left = seed.x < screen.x + screen.width / 2;
  return {cv::Point(seed.x, screen.y), cv::Point(on_left ? screen.x : screen.br().x, screen.br().y)};
}

}  // namespace

std::vector<cv::Rect> find_windows(const cv::Mat3b& picture, cv::Rect screen, const Regions& known) {
  const StraightEdges edges(picture, screen, known);
  const int margin = edges.scaled(4);  // a stride of the search, and the window's own rim
  std::vector<cv::Rect> windows;
  for (const cv::Point seed : edges.upright_seeds()) {
    if (std::ranges::any_of(windows, [&](const cv::Rect& window) { return window.contains(seed); })) continue;
    const cv::Rect window = window_at(edges, screen, seed);
    if (window.area() > largest_window * screen.area()) return {};
    if (!window.empty())
      windows.push_back((window - cv::Point(margin, margin) + cv::Size(2 * margin, 2 * margin)) & screen);
  }
  return windows;
}

}  // namespace mapsight::preprocess
