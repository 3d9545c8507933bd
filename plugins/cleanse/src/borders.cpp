#include "borders.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::cleanse {

Sides<Border> find_borders(const Lattice& lattice, const Lines& lines) {
  const cv::Matx33d inverse = lattice.homography.inv();
  Sides<Border> sides;
  for (const bool vertical : {true, false}) {
    std::vector<Line> seen = vertical ? lines.vertical : lines.horizontal;
    std::erase_if(seen, [](const Line& line) { return line.votes == 0; });
    if (seen.size() < 2) continue;
    const auto border = [&](const Line& line) -> Border {
      if (!line.border) return {};
      const cv::Point2d tile =
          project(inverse, lines.screen.to_input(vertical ? cv::Point2d(line.mid, 0) : cv::Point2d(0, line.mid)));
      return {cvRound(vertical ? tile.x : tile.y), 1};
    };
    (vertical ? sides.left : sides.top) = border(seen.front());
    (vertical ? sides.right : sides.bottom) = border(seen.back());
  }
  return sides;
}

}  // namespace mapsight::cleanse
