#include "grid/line_ends.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/line_look.hpp"

namespace mapsight::fit {

lines::LineEnds read_line_ends(std::span<const cv::Mat3b> pyramid, const lines::Grid& grid, int axis, int end) {
  // In a strip along the side, x counts the lines that meet it and y runs outwards.
  const int side = end == 0 ? grid.extent[axis].first : grid.extent[axis].last;
  const lines::Span across = grid.extent[1 - axis];
  cv::Matx33d to_lattice = cv::Matx33d::diag({0, 0, 1});
  to_lattice(axis, 1) = end == 0 ? -1 : 1;
  to_lattice(axis, 2) = side;
  to_lattice(1 - axis, 0) = 1;
  const cv::Matx33d homography = grid.homography * to_lattice;
  constexpr int pitch = 2 * Rectified::pitch;
  const Rectified strip = rectify(pyramid, homography * cv::Matx33d::diag({0.5, 0.5, 1}),
                                  {{{2 * across.first + 1, 2 * across.last - 1}, {-3, 1}}});

  // The rows nearer than this show the side's own line, or its blur where cells are small.
  const double middle = (across.first + across.last) / 2.0;
  const double depth = cv::norm(project(homography, {middle, 0}) - project(homography, {middle, -1}));
  const int clear = std::clamp(cvRound(1.2 * pitch / depth), 2, 5);
  const cv::Rect2d picture(-0.5, -0.5, pyramid[0].cols, pyramid[0].rows);
  lines::LineEnds ends;
  for (int line = across.first + 1; line < across.last; ++line) {
    if (grid.link(1 - axis, line, side - end).pieces[end] > 0.5F) continue;
    const auto look = [&](int row) { return look_at_line(strip, strip.at({2 * line, 0}) + cv::Point(0, row)); };
    // Two cells, since a chequered board's steps alternate.
    const std::array usual{median_look(std::array{look(-41), look(-36), look(-31)}),
                           median_look(std::array{look(-18), look(-12), look(-7)})};
    const auto shows = [&](int row) {
      if (!picture.contains(project(homography, {1.0 * line, (row + 0.5) / pitch}))) return 0.0F;
      const LineLook seen = look(row);
      return std::max(likeness(seen, usual[0]), likeness(seen, usual[1]));
    };
    const float beyond = std::min(shows(clear), shows(clear + 1));
    ++ends.count;
    ends.inside += shows(-pitch - clear - 1);
    ends.before += std::max(shows(-clear - 1), shows(-clear - 2));
    ends.beyond += beyond;
    if (beyond > 0) ends.past_half += std::min(beyond, std::max(shows(14), shows(17)));
  }
  return ends;
}

}  // namespace mapsight::fit
