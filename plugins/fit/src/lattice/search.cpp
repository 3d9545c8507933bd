#include "lattice/search.hpp"

#include "lattice/comb.hpp"
#include "lattice/fold.hpp"
#include "lattice/ray_sums.hpp"

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {

namespace {

Interval in_pixels(const Interval& interval, double unit) {
  return {std::max(least_pitch, interval[0] * unit), std::max(least_pitch, interval[1] * unit)};
}

}  // namespace

std::vector<TiltedCamera> search_columns(const lines::Seams& seams, const LatticeOptions& options) {
  const double height = seams.rows.length();
  const double expected = seams.convergence / height;
  const Interval ks{options.convergence[0] / height, options.convergence[1] / height};
  const RaySums rays(seams, std::max(ks[1] - expected, expected - ks[0]), options.lean);

  // A few short lines fit many vanishing points alike. Those far from the usual one lose up to this share twice over.
  constexpr double handicap = 0.1;
  constexpr double far_convergence = 0.07;
  constexpr double far_lean = 0.03;
  const double k_step = 1.5 * rays.slope_step() / middle_of(seams)[0];
  TiltedCamera camera{.k = std::clamp(expected, ks[0], ks[1])};
  int lean = 0;  // in the steps of the rays
  double best = 0;
  for (int a = cvCeil((ks[0] - expected) / k_step); a <= cvFloor((ks[1] - expected) / k_step); ++a) {
    const double k = expected + a * k_step;
    const std::vector<double> sharpness = rays.sharpness(k);
    for (int b = -rays.leans(); b <= rays.leans(); ++b) {
      const double oddness = std::min(1.0, std::abs(a * k_step) * height / far_convergence) +
                             std::min(1.0, std::abs(b * rays.slope_step()) / far_lean);
      const double score = sharpness[b + rays.leans()] * (1 - handicap * oddness);
      if (score > best) std::tie(best, camera.k, lean) = std::tuple(score, k, b);
    }
  }
  camera.lean = lean * rays.slope_step();

  std::vector<TiltedCamera> cameras;
  const std::vector<float> peaks = narrow_peaks(rays.profile(camera.k, lean));
  for (const Comb& comb : best_combs(peaks, in_pixels(options.pitch, height), 2)) {
    camera.origin[column_lines] = rays.first_x() + comb.origin;
    camera.pitch[column_lines] = comb.pitch;
    cameras.push_back(camera);
  }
  return cameras;
}

std::vector<float> row_profile(const lines::Seams& seams) {
  const int height = seams.rows.length();
  std::vector<int> sums(height);
  for (int strip = 0; strip < seams.rows.count(); ++strip) {
    std::transform(sums.begin(), sums.end(), seams.rows.response[strip], sums.begin(), std::plus());
  }
  return {sums.begin(), sums.end()};
}

std::vector<TiltedCamera> search_rows(const lines::Seams& seams, const TiltedCamera& columns,
                                      const LatticeOptions& options) {
  // Rows are evenly spaced in w = y / (1 + k y), so resample by that.
  const std::vector<float> by_y = row_profile(seams);
  const double middle = middle_of(seams)[row_lines];
  const TiltedCamera unit{.k = columns.k};
  const double first = unit.line_at(row_lines, -middle, 0);
  std::vector<float> by_w(cvFloor(unit.line_at(row_lines, middle, 0) - first));
  for (int i = 0; i < std::ssize(by_w); ++i) {
    const double y = unit.place(row_lines, first + i, 0) + middle;
    const int above = std::min(static_cast<int>(y), seams.rows.length() - 2);
    by_w[i] = by_y[above] + static_cast<float>(y - above) * (by_y[above + 1] - by_y[above]);
  }

  std::vector<TiltedCamera> cameras;
  for (const Comb& comb : best_combs(narrow_peaks(by_w), in_pixels(options.aspect, columns.pitch[column_lines]), 3)) {
    TiltedCamera& camera = cameras.emplace_back(columns);
    camera.origin[row_lines] = first + comb.origin;
    camera.pitch[row_lines] = comb.pitch;
  }
  return cameras;
}

namespace {

Fold fold_columns(const lines::Seams& seams, const TiltedCamera& camera) {
  constexpr int band_step = 3;  // leaves two bands to a row of tiles
  Fold fold{};
  for (int band = 0; band < seams.columns.count(); band += band_step) fold_band(seams, camera, band, fold);
  return fold;
}

Fold fold_rows(const lines::Seams& seams, const TiltedCamera& camera) {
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

std::optional<TiltedCamera> follow_camera(const lines::Seams& seams, TiltedCamera previous) {
  for (const Axis axis : both_axes) {
    const auto phase = single_peak(axis == column_lines ? fold_columns(seams, previous) : fold_rows(seams, previous));
    if (!phase) return std::nullopt;
    const double pitch = previous.pitch[axis];
    previous.origin[axis] = std::remainder(previous.origin[axis] + *phase * pitch, pitch);
  }
  return previous;
}

}  // namespace mapsight::fit
