#include "perspective/even_lines.hpp"

#include <algorithm>
#include <mapsight/limits.hpp>
#include <mapsight/refusal.hpp>
#include <numeric>

#include "perspective/progression.hpp"

namespace mapsight::cleanse {
namespace {

std::string at_pitch(std::array<double, 2> pitch) {
  return "at a pitch of " + std::to_string(cvRound(pitch[0])) + " to " + std::to_string(cvRound(pitch[1])) + " px";
}

Progression even_spacing(std::span<const Line> lines, std::array<double, 2> pitch, double tolerance,
                         const std::string& direction) {
  std::vector<double> mids;
  for (const Line& line : lines) mids.push_back(line.mid);
  const std::optional<Progression> progression = fit_progression(mids, pitch, tolerance);
  if (!progression) {
    throw Refusal(causes::no_map,
                  "no grid: no two " + direction + " lines are a whole number of tiles apart " + at_pitch(pitch));
  }
  return *progression;
}

/// A line for each member of the progression from `low` to `high`. Each takes the votes of the seen lines on it, and
/// the anchor and kind of the strongest.
std::vector<Line> fill_in(std::span<const Line> seen, const Progression& progression, double low, double high,
                          double tolerance) {
  const double reach = progression.pitch * limits::board_side / 2;  // near the horizon they never end
  std::vector<Line> lines;
  for (int n = progression.nearest(std::max(low, -reach)); progression.at(n) <= std::min(high, reach); ++n) {
    const double mid = progression.at(n);
    if (mid < low) continue;
    Line strongest;
    int votes = 0;
    for (const Line& line : seen) {
      if (std::abs(line.mid - mid) > tolerance) continue;
      votes += line.votes;
      if (line.votes > strongest.votes) strongest = line;
    }
    lines.push_back({.mid = mid, .anchor = strongest.anchor, .votes = votes, .border = strongest.border});
  }
  return lines;
}

/// From tile coordinates to input pixels. With w = 1 - depth / distance, a corner lies at
/// vanishing + (mid - vanishing.x, -vanishing.y) / w on the screen.
cv::Matx33d tiling(const Perspective& perspective, const Progression& columns, const Progression& rows) {
  const Screen& screen = perspective.lines.screen;
  const cv::Point2d vanishing = perspective.vanishing;
  const double near = 1 / perspective.distance;
  const cv::Matx33d to_mid_and_depth(columns.pitch, 0, columns.first, 0, rows.pitch, rows.first, 0, 0, 1);
  const cv::Matx33d to_screen(1, -vanishing.x * near, 0, 0, -vanishing.y * near, 0, 0, -near, 1);
  const cv::Matx33d to_input(screen.scale, 0, screen.centre().x, 0, screen.scale, screen.centre().y, 0, 0, 1);
  return to_input * to_screen * to_mid_and_depth;
}

int count_seen(std::span<const Line> lines) {
  return static_cast<int>(std::ranges::count_if(lines, [](const Line& line) { return line.votes > 0; }));
}

double total_votes(std::span<const Line> lines) {
  return std::accumulate(lines.begin(), lines.end(), 0.0,
                         [](double sum, const Line& line) { return sum + line.votes; });
}

}  // namespace

EvenLines space_evenly(const Perspective& perspective, const EvenLinesOptions& options) {
  const Lines& seen = perspective.lines;
  const cv::Point2d vanishing = perspective.vanishing;
  std::vector<Line> unfolded = seen.horizontal;
  for (Line& line : unfolded) line.mid = perspective.unfold(line.mid);
  const Progression columns = even_spacing(seen.vertical, options.column_pitch, options.tolerance, "vertical");
  const Progression rows = even_spacing(unfolded, options.row_pitch, options.tolerance, "horizontal");

  // The most columns are in sight at the top, where they are narrowest.
  const cv::Point2d corner = seen.screen.centre() / seen.screen.scale;
  const auto mid_from_top = [&](double x) {
    return vanishing.x + (x - vanishing.x) * vanishing.y / (vanishing.y + corner.y);
  };
  Lines lines{seen.screen,
              fill_in(seen.vertical, columns, mid_from_top(-corner.x), mid_from_top(corner.x), options.tolerance),
              fill_in(unfolded, rows, perspective.unfold(-corner.y), perspective.unfold(corner.y), options.tolerance)};
  for (Line& line : lines.vertical) line.slope = (vanishing.x - line.mid) / vanishing.y;
  for (Line& line : lines.horizontal) line.mid = perspective.fold(line.mid);

  const int right = count_seen(lines.vertical) + count_seen(lines.horizontal);
  const std::size_t all = seen.vertical.size() + seen.horizontal.size();
  if (right < options.least_lines) {
    throw Refusal(causes::no_map, "no grid: only " + std::to_string(right) + " of " + std::to_string(all) +
                                      " lines are evenly spaced " + at_pitch(options.column_pitch) + ", and it takes " +
                                      std::to_string(options.least_lines));
  }
  // With the pitch out of range a few neighbouring lines still fit, and the rest of the lattice is wrong. The verticals
  // show this best, since the vanishing point has already rid them of most strays.
  const double confidence = std::min(1.0, total_votes(lines.vertical) / total_votes(seen.vertical));
  if (confidence < options.least_share) {
    throw Refusal(causes::no_map, "no grid: only " + std::to_string(cvFloor(100 * confidence)) +
                                      "% of the vertical lines' votes are evenly spaced " +
                                      at_pitch(options.column_pitch));
  }
  return {{.homography = tiling(perspective, columns, rows), .picture = seen.screen.picture, .confidence = confidence},
          std::move(lines)};
}

}  // namespace mapsight::cleanse
