#include "lattice/follow.hpp"

#include "lattice/comb.hpp"
#include "lattice/fold.hpp"
#include "lattice/search.hpp"

namespace mapsight::fit {
namespace {

Fold fold_columns(const lines::Seams& seams, const Camera& camera) {
  constexpr int band_step = 3;  // leaves two bands to a row of tiles
  Fold fold{};
  for (int band = 0; band < seams.columns.count(); band += band_step) fold_band(seams, camera, band, fold);
  return fold;
}

Fold fold_rows(const lines::Seams& seams, const Camera& camera) {
  const std::vector<float> peaks = narrow_peaks(row_profile(seams));
  const double middle = middle_of(seams)[row_lines];
  Fold fold{};
  for (int y = 0; y < std::ssize(peaks); ++y) {
    fold[bin_of(phase_of(camera.line_at(row_lines, y - middle, 0)))] += static_cast<int>(peaks[y]);
  }
  return fold;
}

/// The phase of a fold's peak, from 0 to 1, unless another comes near it.
std::optional<double> single_peak(const Fold& fold) {
  constexpr int apart = phase_bins / 10;
  constexpr double rival_share = 0.6;
  const Fold smooth = smoothed(fold);
  const int floor = std::ranges::min(smooth);
  const int peak = static_cast<int>(std::ranges::max_element(smooth) - smooth.begin());
  for (int away = apart; away <= phase_bins - apart; ++away) {
    if (smooth[(peak + away) % phase_bins] - floor >= rival_share * (smooth[peak] - floor)) return std::nullopt;
  }
  return (peak + 0.5) / phase_bins;
}

}  // namespace

std::optional<Camera> follow_camera(const lines::Seams& seams, Camera previous) {
  for (const Axis axis : both_axes) {
    const auto phase = single_peak(axis == column_lines ? fold_columns(seams, previous) : fold_rows(seams, previous));
    if (!phase) return std::nullopt;
    const double pitch = previous.pitch[axis];
    previous.origin[axis] = std::remainder(previous.origin[axis] + *phase * pitch, pitch);
  }
  return previous;
}

}  // namespace mapsight::fit
