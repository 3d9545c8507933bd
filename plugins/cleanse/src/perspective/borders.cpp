#include "perspective/borders.hpp"

#include <algorithm>
#include <opencv2/core.hpp>
#include <span>

namespace mapsight::cleanse {
namespace {

/// One direction's lines, with places counted in tiles across them.
struct Crossings {
  std::vector<Line> lines;
  int first = 0;              ///< the place of the first line
  std::vector<double> seams;  ///< the place of each peak that lies on a lattice line of the other direction
};

Crossings crossings(const Lattice& lattice, const Lines& lines, const Peaks& peaks, bool vertical) {
  const cv::Matx33d inverse = lattice.homography.inv();
  const auto across_and_along = [&](cv::Point2d point) {
    const cv::Point2d tile = project(inverse, lines.screen.to_input(point));
    return vertical ? tile : cv::Point2d(tile.y, tile.x);
  };
  Crossings found{vertical ? lines.vertical : lines.horizontal};
  if (found.lines.empty()) return found;
  const double mid = found.lines.front().mid;
  found.first = cvRound(across_and_along(vertical ? cv::Point2d(mid, 0) : cv::Point2d(0, mid)).x);

  constexpr double on_line = 0.015;  // tiles, or under 2 px
  for (const cv::Point2f& peak : vertical ? peaks.horizontal : peaks.vertical) {
    const cv::Point2d place = across_and_along(peak);
    if (std::abs(place.y - std::round(place.y)) < on_line) found.seams.push_back(place.x);
  }
  return found;
}

/// How much of the crossing seams shows just beyond a line, for each part that shows just inside it.
double run_on(std::span<const double> seams, int line, int outwards) {
  constexpr double near = 0.1;      // tiles; clear of the rim's own thickness
  constexpr double far = 0.9;       // and of the next line's
  constexpr double one_seam = 100;  // peaks; where the seams are too faint to show, stray peaks must not pass for them
  const auto count = [&](int direction) {
    return std::ranges::count_if(seams, [&](double place) {
      const double distance = (place - line) * direction;
      return distance > near && distance < far;
    });
  };
  return static_cast<double>(count(outwards)) / std::max<double>(count(-outwards), one_seam);
}

/// `outwards` is -1 for the side of the first line, and 1 for that of the last.
Border border_on(Crossings side, int outwards) {
  constexpr double most_run_on = 0.3;  // lettering and backdrop beyond a real border stay under this
  constexpr double sure = 0.9;         // one cue is never proof

  std::vector<Line>& lines = side.lines;  // from the outside in
  if (outwards > 0) std::ranges::reverse(lines);
  const auto seen = [](const Line& line) { return line.votes > 0; };
  const auto outermost = std::ranges::find_if(lines, seen);
  if (outermost == lines.end()) return {};
  const int unseen = static_cast<int>(outermost - lines.begin());
  // Any of the unseen lines beyond it may be a border that was missed.
  if (!outermost->border) return {.confidence = sure / (1 + unseen / 2.0)};

  const int line = side.first + (outwards < 0 ? unseen : static_cast<int>(lines.size()) - 1 - unseen);
  const double beyond = run_on(side.seams, line, outwards);
  const auto next = std::find_if(outermost + 1, lines.end(), seen);
  const bool dark_sea = next != lines.end() && next->border;
  const bool nothing_to_tell_by = dark_sea && unseen == 0;
  if (beyond > most_run_on || nothing_to_tell_by) return {.confidence = 0.5};
  return {line, sure - beyond};
}

}  // namespace

Sides<Border> find_borders(const Lattice& lattice, const Lines& lines, const Peaks& peaks) {
  const Crossings columns = crossings(lattice, lines, peaks, true);
  const Crossings rows = crossings(lattice, lines, peaks, false);
  return {border_on(columns, -1), border_on(columns, 1), border_on(rows, -1), border_on(rows, 1)};
}

}  // namespace mapsight::cleanse
