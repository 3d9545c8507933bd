#pragma once

#include <vector>

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// The columns' response summed along every line whose slope is near the expected one: a Radon transform, taken after
/// undoing the expected perspective so that few slopes are needed. Any vanishing point can then be tried by look-up.
class RaySums {
 public:
  /// Covers every camera whose k is within `k_reach` of the expected one, and whose lean is within `lean_reach` of 0.
  RaySums(const lines::Seams& seams, double k_reach, double lean_reach);

  /// The step between the slopes that were summed, which moves a line's ends by 2 px.
  [[nodiscard]] double slope_step() const { return slope_step_; }
  /// Where the profile starts, on the picture's middle row and from its middle.
  [[nodiscard]] double first_x() const { return -sums_.cols / 2.0; }

  /// How sharply the rays from a vanishing point gather the response into lines.
  [[nodiscard]] double sharpness(double k, double lean) const;
  /// The response summed along those rays, one for each pixel of the middle row.
  [[nodiscard]] std::vector<float> profile(double k, double lean) const;

 private:
  /// Calls visit(block, index of the slope that the rays have there) for each block.
  template <class Visit>
  void along_rays(double k, double lean, Visit visit) const;

  double expected_k_;
  double slope_step_;
  cv::Mat_<std::int16_t> sums_;  // a row for each slope
  cv::Mat1i energies_;           // the same, a column for each block
};

}  // namespace mapsight::fit
