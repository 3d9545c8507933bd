#include "grid/refine_homography.hpp"

#include <Eigen/Cholesky>
#include <opencv2/core.hpp>

namespace mapsight::fit {

cv::Matx33d refine_homography(const cv::Matx33d& homography, std::span<const LinePoint> points,
                              const lines::Extent& extent) {
  using Vector = Eigen::Matrix<double, 9, 1>;
  using Matrix = Eigen::Matrix<double, 9, 9>;
  struct Equation {
    Vector slopes;
    double value;
    double weight;
  };

  const cv::Vec2d centre((extent[0].first + extent[0].last) / 2.0, (extent[1].first + extent[1].last) / 2.0);
  std::vector<Equation> equations;
  equations.reserve(points.size());
  for (const LinePoint& point : points) {
    const lines::Span own = extent[point.axis];
    const lines::Span other = extent[1 - point.axis];
    if (point.line < own.first || point.line > own.last || point.along < other.first || point.along > other.last)
      continue;
    const cv::Point2d seen = lines::on_line(point.axis, point.line + point.offset, point.along) - cv::Point2d(centre);
    const double line = point.line - centre[point.axis];
    constexpr double frame_worth = 0.15;
    const int outwards = static_cast<int>(point.line == own.last) - static_cast<int>(point.line == own.first);
    Equation equation{Vector::Zero(), -point.offset, (outwards != 0 ? frame_worth : 1) * point.weight};
    equation.slopes.segment<3>(3 * point.axis) << seen.x, seen.y, 1;
    equation.slopes.tail<3>() << -line * seen.x, -line * seen.y, -outwards;
    equations.push_back(equation);
  }

  const Vector damping{0.02, 0.02, 0.01, 0.02, 0.02, 0.01, 0.1, 0.1, 0.02};
  Vector step = Vector::Zero();
  for (const double scale : {0.3, 0.1, 0.04}) {  // cells; of Cauchy's loss
    Matrix normal = damping.asDiagonal();
    Vector moment = Vector::Zero();
    for (const auto& [slopes, value, weight] : equations) {
      const double miss = (slopes.dot(step) - value) / scale;
      const Vector weighted = slopes * (weight / (1 + miss * miss));
      normal.noalias() += weighted * slopes.transpose();
      moment += weighted * value;
    }
    step = normal.llt().solve(moment);
  }

  const cv::Matx33d correction(1 + step[0], step[1], step[2], step[3], 1 + step[4], step[5], step[6], step[7], 1);
  const cv::Matx33d from_centre(1, 0, centre[0], 0, 1, centre[1], 0, 0, 1);
  return homography * from_centre * correction.inv() * from_centre.inv();
}

}  // namespace mapsight::fit
