#include "banner.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::classify {
namespace {

/// The picture without the margins and bars that run along a whole side of it.
cv::Rect2d play_area(const cv::Mat3b& picture, const Regions& hud) {
  cv::Rect2d area(0, 0, picture.cols - 1, picture.rows - 1);
  for (const Region& region : hud.all) {
    const cv::Rect2d cut = area & region.area;
    if (!region.outside || cut.empty()) continue;
    if (region.area.height > picture.rows - 1) {
      area.x += cut.x < area.x + 1 ? cut.width : 0;
      area.width -= cut.width;
    } else if (region.area.width > picture.cols - 1) {
      area.y += cut.y < area.y + 1 ? cut.height : 0;
      area.height -= cut.height;
    }
  }
  return area;
}

constexpr int edge_columns = 32;

/// At how many of some columns, in the middle of `area`, an edge as straight as a ruler's runs along row `y`; 0 if at
/// fewer than `least`. The colour steps there, always the same way, while it hardly changes to one side. Shores and
/// sprites are too ragged for that.
int level_edge(const cv::Mat3b& picture, const cv::Rect2d& area, int y, int reach, int least) {
  constexpr double width = 0.42;  // of the area: less than the narrowest notice
  constexpr int contrast = 20;    // levels, over the three primaries
  const auto size_of = [](const cv::Vec3i& v) { return std::abs(v[0]) + std::abs(v[1]) + std::abs(v[2]); };
  std::array<cv::Vec3i, edge_columns> steps;  // nought where there is none
  cv::Vec3i sum;
  int misses = 0;
  for (int i = 0; i < edge_columns; ++i) {
    const int x = cvRound(area.x + area.width * (0.5 + width * ((i + 0.5) / edge_columns - 0.5)));
    const auto change = [&](int from, int to) {
      return cv::Vec3i(picture(y + to * reach, x)) - cv::Vec3i(picture(y + from * reach, x));
    };
    const int step = size_of(change(-1, 1));
    if (step >= contrast && step > 3 * std::min(size_of(change(-3, -1)), size_of(change(1, 3)))) {
      sum += steps[i] = change(-1, 1);
    } else if (++misses > edge_columns - least) {
      return 0;
    }
  }
  const auto count = std::ranges::count_if(steps, [&](const cv::Vec3i& step) { return step.dot(sum) > 0; });
  return count >= least ? static_cast<int>(count) : 0;
}

/// Whether the board itself may have a level edge here: a seam, the frames of lit tiles, or the base under its border.
bool is_of_board(const Lattice& lattice, cv::Point2d pixel) {
  constexpr double on_seam = 0.12;  // tiles
  constexpr double base = 0.5;
  const double row = project(lattice.homography.inv(), pixel).y;
  const std::optional<int>& bottom = lattice.borders.bottom.line;
  return std::abs(row - std::round(row)) < on_seam || (bottom && row > *bottom && row < *bottom + base);
}

}  // namespace

std::optional<cv::Range> find_banner(const cv::Mat3b& picture, const Cells& cells, Interval heights) {
  constexpr double bars = 0.25;  // of the height: the HUD's own edges lie this near the top and bottom
  const cv::Rect2d area = play_area(picture, cells.hud);
  const int reach = std::max(1, cvRound(area.height / 360));
  if (area.empty() || bars * area.height <= 3 * reach) return std::nullopt;
  struct Edge {
    int y;
    int columns;
    bool of_board;
  };
  const auto edges_at = [&](int least_columns) {
    std::vector<Edge> edges;
    for (int y = cvCeil(area.y + bars * area.height); y < area.y + (1 - bars) * area.height; y += reach) {
      if (const int columns = level_edge(picture, area, y, reach, least_columns); columns > 0)
        edges.push_back({y, columns, is_of_board(cells.lattice, {area.x + area.width / 2, 1.0 * y})});
    }
    return edges;
  };
  // A dark notice fades into a dark sea or backdrop, so one of its edges may show only in part.
  constexpr int whole = 26;
  constexpr int partial = 12;
  const std::vector<Edge> plain = edges_at(whole);
  if (std::ranges::all_of(plain, &Edge::of_board)) return std::nullopt;
  std::optional<cv::Range> banner;
  int best = 0;
  for (const Edge& other : edges_at(partial)) {
    for (const Edge& edge : plain) {
      const double height = std::abs(other.y - edge.y) / area.height;
      const int merit = other.columns + (other.of_board ? 0 : edge_columns);
      if (edge.of_board || height < heights[0] || height > heights[1] || merit <= best) continue;
      best = merit;
      banner = cv::Range(std::min(edge.y, other.y), std::max(edge.y, other.y));
    }
  }
  return banner;
}

}  // namespace mapsight::classify
