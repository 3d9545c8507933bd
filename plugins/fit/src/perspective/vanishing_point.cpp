#include <Eigen/LU>
#include <algorithm>
#include <numbers>
#include <utility>

#include "perspective/log_cost.hpp"
#include "perspective/points.hpp"

namespace mapsight::fit {
namespace {

constexpr LogCost slope_cost{0.003};  // a pixel over the 300 that a line usually shows

double slope_miss(const Line& line, cv::Point2d point) { return line.slope - (point.x - line.mid) / point.y; }

double convergence_cost(std::span<const Line> lines, cv::Point2d point) {
  double cost = 0;
  for (const Line& line : lines) cost += line.votes * slope_cost(slope_miss(line, point));
  return cost;
}

/// Lines through (x, y) have slope = (x - mid) / y, which is linear in mid: so each step is a weighted regression.
cv::Point2d reweighted_point(std::span<const Line> lines, cv::Point2d point, std::array<double, 2> x,
                             std::array<double, 2> y) {
  Eigen::Matrix2d normal = Eigen::Matrix2d::Zero();
  Eigen::Vector2d moment = Eigen::Vector2d::Zero();
  for (const Line& line : lines) {
    const Eigen::Vector2d terms(1, line.mid);
    const double weight = line.votes * slope_cost.weight(slope_miss(line, point));
    normal += weight * terms * terms.transpose();
    moment += weight * line.slope * terms;
  }
  const Eigen::Vector2d fitted = normal.inverse() * moment;  // slope = fitted[0] + fitted[1] * mid
  if (!(fitted[1] > 0)) return point;                        // they do not meet above
  const double height = std::clamp(-1 / fitted[1], y[0], y[1]);
  return {std::clamp((normal(0, 1) + moment[0] * height) / normal(0, 0), x[0], x[1]), height};
}

}  // namespace

std::optional<cv::Point2d> fit_vanishing_point(std::span<const Line> vertical, std::array<double, 2> x,
                                               std::array<double, 2> y) {
  std::optional<cv::Point2d> best;
  double least = HUGE_VAL;
  for (std::size_t i = 0; i < vertical.size(); ++i) {
    for (const Line& other : vertical.subspan(i + 1)) {
      const double height = (other.mid - vertical[i].mid) / (vertical[i].slope - other.slope);
      const cv::Point2d crossing(other.at(height), height);
      if (!(crossing.x >= x[0] && crossing.x <= x[1] && crossing.y >= y[0] && crossing.y <= y[1])) continue;
      if (const double cost = convergence_cost(vertical, crossing); cost < least) {
        least = cost;
        best = crossing;
      }
    }
  }
  if (!best) return std::nullopt;

  constexpr double settled = 0.01;  // px
  cv::Point2d point = *best;
  for (int step = 0; step < LogCost::most_steps; ++step) {
    const cv::Point2d before = std::exchange(point, reweighted_point(vertical, point, x, y));
    if (cv::norm(point - before) < settled) break;
  }
  return point;
}

std::vector<Line> link_to(cv::Point2d vanishing, std::span<const Line> vertical, double tolerance) {
  std::vector<Line> linked;
  for (Line line : vertical) {
    const double slope = (line.at(line.anchor) - vanishing.x) / (line.anchor - vanishing.y);
    if (!(std::abs(std::atan(slope) - std::atan(line.slope)) <= tolerance * std::numbers::pi / 180)) continue;
    line.mid = vanishing.x - slope * vanishing.y;
    line.slope = slope;
    linked.push_back(line);
  }
  std::ranges::sort(linked, {}, &Line::mid);
  return linked;
}

}  // namespace mapsight::fit
