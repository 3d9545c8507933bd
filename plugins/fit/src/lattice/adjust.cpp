#include "lattice/adjust.hpp"

#include <Eigen/Cholesky>
#include <opencv2/core.hpp>

namespace mapsight::fit {
namespace {

enum Unknown { k_index, lean_index, column_origin, column_pitch, row_origin, row_pitch };

struct NormalEquations {
  using Matrix = Eigen::Matrix<double, 6, 6>;
  using Vector = Eigen::Vector<double, 6>;
  static constexpr double damping = 0.05;  // keeps an unknown that no point bears on

  Matrix matrix = damping * Matrix::Identity();  // the upper triangle
  Vector vector = Vector::Zero();

  /// Adds one residual, with its derivatives by the unknowns that `Indices` lists in ascending order.
  template <Unknown... Indices>
  void add(const std::array<double, sizeof...(Indices)>& slopes, double residual, double weight) {
    constexpr std::array indices{Indices...};
    for (std::size_t a = 0; a < indices.size(); ++a) {
      vector[indices[a]] += weight * slopes[a] * residual;
      for (std::size_t b = a; b < indices.size(); ++b) matrix(indices[a], indices[b]) += weight * slopes[a] * slopes[b];
    }
  }

  [[nodiscard]] Vector solve() const { return matrix.selfadjointView<Eigen::Upper>().llt().solve(vector); }
};

}  // namespace

TiltedCamera adjust_camera(TiltedCamera camera, std::span<const SeamPoint> points, const CameraPrior& prior,
                           std::initializer_list<double> scales) {
  // The points of one row line all share one rounding to pixel rows, so they are worth less than their number.
  constexpr double row_worth = 0.5;
  for (const double scale : scales) {
    NormalEquations equations;
    for (const SeamPoint& point : points) {
      const double place = camera.place(point.axis, point.line, point.along);
      const double residual = point.across - place;
      const double spread = scale * scale + residual * residual;
      const double weight = point.weight * (scale * scale * scale * scale) / (spread * spread);
      if (point.axis == column_lines) {
        const double zoom = 1 + camera.k * point.along;
        const double flat = camera.origin[column_lines] + camera.pitch[column_lines] * point.line;
        equations.add<k_index, lean_index, column_origin, column_pitch>(
            {flat * point.along, point.along, zoom, zoom * point.line}, residual, weight);
      } else {
        const double zoom = (1 + camera.k * place) * (1 + camera.k * place);
        equations.add<k_index, row_origin, row_pitch>({place * place, zoom, zoom * point.line}, residual,
                                                      row_worth * weight);
      }
    }
    const auto firmness = [](double spread) { return spread > 0 ? 1 / (spread * spread) : 0; };
    equations.add<k_index>({1}, prior.k - camera.k, firmness(prior.k_spread));
    equations.add<lean_index>({1}, -camera.lean, firmness(prior.lean_spread));
    if (prior.k_spread == 0) equations.matrix(k_index, k_index) = std::numeric_limits<float>::max();
    if (prior.lean_spread == 0) equations.matrix(lean_index, lean_index) = std::numeric_limits<float>::max();

    const NormalEquations::Vector step = equations.solve();
    if (prior.k_spread > 0) camera.k += step[k_index];
    if (prior.lean_spread > 0) camera.lean += step[lean_index];
    camera.origin += cv::Vec2d(step[column_origin], step[row_origin]);
    camera.pitch += cv::Vec2d(step[column_pitch], step[row_pitch]);
  }
  return camera;
}

}  // namespace mapsight::fit
