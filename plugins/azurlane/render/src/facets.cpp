#include <cmath>
#include <numeric>

#include "figure.hpp"

namespace mapsight::render {
namespace {

using Outline = std::vector<cv::Point2d>;

constexpr int steps_per_quarter = 10;  // of a circle; finer than a pixel on the largest sprites

void add_quarter(Outline& outline, cv::Point2d centre, cv::Point2d radii, int quarter) {
  for (int step = 0; step <= steps_per_quarter; ++step) {
    const double angle = (quarter + static_cast<double>(step) / steps_per_quarter) * CV_PI / 2;
    outline.emplace_back(centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle));
  }
}

/// One round of Chaikin's corner cutting.
Outline cut_corners(const Outline& outline, bool closed) {
  Outline cut;
  if (!closed) cut.push_back(outline.front());
  for (std::size_t k = 0; k + (closed ? 0 : 1) < outline.size(); ++k) {
    const cv::Point2d& next = outline[(k + 1) % outline.size()];
    cut.push_back(0.75 * outline[k] + 0.25 * next);
    cut.push_back(0.25 * outline[k] + 0.75 * next);
  }
  if (!closed) cut.push_back(outline.back());
  return cut;
}

Outline outline_of(const Figure& figure) {
  Outline outline;
  if (figure.box) {
    const auto [left, top, right, bottom] = *figure.box;
    const double r = figure.round;
    outline = {{right - r, bottom - r}, {left + r, bottom - r}, {left + r, top + r}, {right - r, top + r}};
    if (r == 0) return outline;
    const Outline centres = std::exchange(outline, {});
    for (int quarter = 0; quarter < 4; ++quarter) add_quarter(outline, centres[quarter], {r, r}, quarter);
  } else if (figure.ellipse) {
    const auto [x, y, across, down] = *figure.ellipse;
    for (int quarter = 0; quarter < 4; ++quarter) add_quarter(outline, {x, y}, {across, down}, quarter);
  } else {
    const bool closed = figure.line.empty();
    const std::vector<double>& numbers = closed ? figure.polygon : figure.line;
    for (std::size_t k = 0; k + 1 < numbers.size(); k += 2) outline.emplace_back(numbers[k], numbers[k + 1]);
    if (figure.smooth) outline = cut_corners(cut_corners(cut_corners(outline, closed), closed), closed);
  }
  return outline;
}

/// The walls that face the viewer, lit from the left, and then the top. Right for a convex plan.
void add_solid(std::vector<Facet>& facets, const Outline& outline, const Figure& figure, const cv::Matx22d& plan) {
  constexpr double wall_light = 0.66;
  constexpr double side_light = 0.2;
  const std::size_t count = outline.size();
  const cv::Point2d middle = std::accumulate(outline.begin(), outline.end(), cv::Point2d()) / static_cast<int>(count);
  const auto [low, high] = figure.raise.value_or(std::array<double, 2>{});
  Outline foot;
  Outline top;
  for (const cv::Point2d& point : outline) {
    foot.push_back(plan * (middle + (point - middle) * figure.taper) - cv::Point2d(0, low));
    top.push_back(plan * point - cv::Point2d(0, high));
  }
  double winding = 0;
  for (std::size_t k = 0; k < count; ++k) winding += top[k].cross(top[(k + 1) % count]);
  for (std::size_t k = 0; k < count && high > low && figure.line.empty(); ++k) {
    const std::size_t next = (k + 1) % count;
    const cv::Point2d along = (top[next] - top[k]) * (winding > 0 ? -1 : 1);
    if (along.cross(foot[k] - top[k]) <= 0) continue;
    const double light = wall_light + side_light * along.y / cv::norm(along);
    facets.push_back({{top[k], top[next], foot[next], foot[k]}, &figure, light});
  }
  facets.push_back({top, &figure});
}

}  // namespace

std::vector<Facet> facets_of(const Figure& figure, const cv::Matx22d& plan) {
  std::vector<Facet> facets;
  const Outline outline = outline_of(figure);
  for (const auto& [x, y] : figure.copies.empty() ? std::vector<std::array<double, 2>>(1) : figure.copies) {
    for (int side = 1; side >= (figure.mirror ? -1 : 1); side -= 2) {
      Outline placed;
      for (const cv::Point2d& point : outline) placed.emplace_back(side * (point.x + x), point.y + y);
      if (figure.raise) {
        add_solid(facets, placed, figure, plan);
      } else {
        facets.push_back({placed, &figure});
      }
    }
  }
  return facets;
}

}  // namespace mapsight::render
