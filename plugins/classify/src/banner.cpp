#include "banner.hpp"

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

/// Whether the colour changes between two rows at nearly all of some columns in the middle of `area`.
bool is_level_edge(const cv::Mat3b& picture, const cv::Rect2d& area, int above, int below) {
  constexpr int columns = 20;
  constexpr int most_misses = 3;
  constexpr double width = 0.42;  // of the area: less than the narrowest notice
  constexpr int contrast = 30;    // levels, over the three primaries
  int misses = 0;
  for (int i = 0; i < columns && misses <= most_misses; ++i) {
    const int x = cvRound(area.x + area.width * (0.5 + width * ((i + 0.5) / columns - 0.5)));
    const cv::Vec3i change = cv::Vec3i(picture(above, x)) - cv::Vec3i(picture(below, x));
    misses += std::abs(change[0]) + std::abs(change[1]) + std::abs(change[2]) < contrast ? 1 : 0;
  }
  return misses <= most_misses;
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
  if (area.empty() || bars * area.height <= reach) return std::nullopt;
  struct Edge {
    int y;
    bool of_board;
  };
  std::vector<Edge> edges;
  for (int y = cvCeil(area.y + bars * area.height); y < area.y + (1 - bars) * area.height; y += reach) {
    if (!is_level_edge(picture, area, y - reach, y + reach)) continue;
    edges.push_back({y, is_of_board(cells.lattice, {area.x + area.width / 2, 1.0 * y})});
  }
  // The best pair has both edges off the board's lines.
  for (const int most_of_board : {0, 1}) {
    for (const Edge& top : edges) {
      for (const Edge& bottom : edges) {
        const double height = (bottom.y - top.y) / area.height;
        const int of_board = static_cast<int>(top.of_board) + static_cast<int>(bottom.of_board);
        if (of_board <= most_of_board && height >= heights[0] && height <= heights[1])
          return cv::Range(top.y, bottom.y);
      }
    }
  }
  return std::nullopt;
}

}  // namespace mapsight::classify
