#include "perspective/hough.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace mapsight::lines {

namespace {

constexpr double slope_step = 0.01;  // the nearest step stays within a pixel of a line for 400 pixels
constexpr float line_reach = 1;      // px either side of a line in which a point is on it
constexpr int refits = 3;            // each brings in more of a long line's points

/// The strongest lines of a Hough transform over (mid, slope), strongest first. A line's points may fall either side of
/// a bin's edge, so each candidate is a pair of bins. One line shows at several slopes.
std::vector<Line> candidates(std::span<const cv::Point2f> points, int threshold, double steepest) {
  float extent = 0;
  for (const cv::Point2f& point : points) {
    extent = std::max<float>(extent, std::abs(point.x) + steepest * std::abs(point.y));
  }
  const int origin = cvCeil(extent) + 3;  // leaves empty bins at both ends
  std::vector<int> bins(2 * origin);
  std::vector<int> ballots(points.size());  // worked out apart from the counting, which cannot be vectorised
  std::vector<Line> found;
  const int steps = cvFloor(steepest / slope_step);
  for (int step = -steps; step <= steps; ++step) {
    const auto slope = static_cast<float>(step * slope_step);
    std::ranges::fill(bins, 0);
    std::ranges::transform(points, ballots.begin(), [&](const cv::Point2f& point) {
      return static_cast<int>(point.x - slope * point.y + origin);
    });
    for (const int bin : ballots) ++bins[bin];
    for (int bin = 2; bin + 1 < 2 * origin; ++bin) {
      const int votes = bins[bin - 1] + bins[bin];
      if (votes >= threshold && bins[bin] > bins[bin - 2] && bins[bin - 1] >= bins[bin + 1]) {
        found.push_back({.mid = static_cast<double>(bin - origin), .slope = slope, .votes = votes});
      }
    }
  }
  std::ranges::stable_sort(found, std::greater{}, &Line::votes);
  found.resize(std::min(found.size(), 10 * most_lines));
  return found;
}

/// In single precision, so that a loop over it is vectorised.
bool lies_on(const Line& line, const cv::Point2f& point) {
  return std::abs(point.x - static_cast<float>(line.mid) - static_cast<float>(line.slope) * point.y) <= line_reach;
}

/// The least-squares line through the points that lie on `guess`.
Line refit(const Line& guess, std::span<const cv::Point2f> points, double steepest) {
  int count = 0;
  cv::Point2d sum;
  cv::Point2d moment;  // of x * y and y * y
  for (const cv::Point2d point : points) {
    if (!lies_on(guess, point)) continue;
    ++count;
    sum += point;
    moment += point * point.y;
  }
  if (count == 0) return {};
  const cv::Point2d mean = sum / count;
  const cv::Point2d spread = moment - sum * mean.y;
  const double slope = spread.y > 1 ? std::clamp(spread.x / spread.y, -steepest, steepest) : guess.slope;
  return {.mid = mean.x - slope * mean.y, .slope = slope, .anchor = mean.y, .votes = count};
}

}  // namespace

std::vector<Line> hough_lines(std::span<const cv::Point2f> points, int threshold, double tilt) {
  const double steepest = std::tan(tilt * std::numbers::pi / 180);
  std::vector<cv::Point2f> unclaimed(points.begin(), points.end());
  std::vector<Line> lines;
  for (const Line& candidate : candidates(points, threshold, steepest)) {
    int votes = 0;
    for (const cv::Point2f& point : unclaimed) votes += static_cast<int>(lies_on(candidate, point));
    if (votes < threshold) continue;
    Line line = candidate;
    for (int fit = 0; fit < refits; ++fit) line = refit(line, unclaimed, steepest);
    if (line.votes < threshold) continue;
    std::erase_if(unclaimed, [&](cv::Point2f point) { return lies_on(line, point); });
    lines.push_back(line);
    if (lines.size() == most_lines) break;
  }
  std::ranges::sort(lines, {}, &Line::mid);
  return lines;
}

namespace {

Line average(std::span<const Line> run) {
  Line sum;
  int border_votes = 0;
  for (const Line& line : run) {
    const int votes = std::max(line.votes, 1);
    sum.mid += votes * line.mid;
    sum.slope += votes * line.slope;
    sum.anchor += votes * line.anchor;
    sum.votes += votes;
    if (line.border) border_votes += votes;
  }
  return {sum.mid / sum.votes, sum.slope / sum.votes, sum.anchor / sum.votes, sum.votes, 2 * border_votes > sum.votes};
}

}  // namespace

std::vector<Line> group_lines(std::vector<Line> inner, const std::vector<Line>& border, double gap) {
  std::vector<Line> all = std::move(inner);
  for (Line line : border) {
    line.border = true;
    all.push_back(line);
  }
  std::ranges::stable_sort(all, {}, &Line::mid);

  std::vector<Line> grouped;
  for (auto first = all.begin(); first != all.end();) {
    auto end = first + 1;
    while (end != all.end() && end->mid - (end - 1)->mid <= gap) ++end;
    grouped.push_back(average({first, end}));
    first = end;
  }
  return grouped;
}

}  // namespace mapsight::lines
