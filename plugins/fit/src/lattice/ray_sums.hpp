#pragma once

#include <span>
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
  /// The leans that are covered, in such steps each way.
  [[nodiscard]] int leans() const { return leans_; }
  /// Where the profile starts, on the picture's middle row and from its middle.
  [[nodiscard]] double first_x() const;

  /// How sharply the rays from a vanishing point gather the response into lines, for each lean from the least up.
  [[nodiscard]] std::vector<double> sharpness(double k) const;
  /// The response summed along the rays of one lean, in steps: one sum for each pixel of the middle row.
  [[nodiscard]] std::vector<float> profile(double k, int lean) const;

 private:
  /// In steps, the slope that the rays of a camera with no lean have at a block, once the bands are flattened.
  [[nodiscard]] double slope_at(int block, double k) const;
  [[nodiscard]] std::span<const int> ray(int slope) const;

  double expected_k_;
  double slope_step_;
  int leans_;
  int blocks_;
  int steepest_ = 0;    // slope, in steps
  cv::Mat1b flat_;      // the bands with the expected perspective undone
  cv::Mat1i rays_;      // for each slope, where its first ray crosses each band, in bytes from the start of `flat_`
  cv::Mat1i energies_;  // for each block and slope; unset where no camera has that slope
};

}  // namespace mapsight::fit
