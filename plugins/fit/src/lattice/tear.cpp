#include "lattice/tear.hpp"

#include <algorithm>

#include "lattice/comb.hpp"
#include "lattice/fold.hpp"
#include "lattice/search.hpp"

// The thresholds in this file were tuned on the 30 reference screenshots of today's interface, torn at random.
namespace mapsight::fit {
namespace {

/// How far a fold stands above its mean.
struct PhasePeaks {
  double on_lines = 0;
  double off_lines = 0;
};

/// Of the bands that one fold has and an earlier one has not.
PhasePeaks peaks_between(const Fold& earlier, const Fold& later) {
  Fold smooth;
  std::ranges::transform(later, earlier, smooth.begin(), std::minus{});
  constexpr int on_line = 2;   // bins
  constexpr int off_line = 6;  // a smaller shift does no harm
  int on = 0;
  int off = 0;
  double mean = 0;
  for (int bin = 0; bin < phase_bins; ++bin) {
    const int away = std::min(bin, phase_bins - 1 - bin);
    if (away <= on_line) on = std::max(on, smooth[bin]);
    if (away >= off_line) off = std::max(off, smooth[bin]);
    mean += 1.0 * smooth[bin] / phase_bins;
  }
  return {on - mean, off - mean};
}

bool columns_are_torn(const lines::Seams& seams, const TiltedCamera& camera) {
  constexpr int band_step = 2;
  constexpr int row_bands = 3;       // about a row of tiles
  constexpr double as_clear = 0.5;   // of the clearest row; the letters over the board are evenly spaced too, but low
  constexpr double outweighs = 2.5;  // what the part has on the lines
  std::vector<Fold> above{Fold{}};   // the smoothed sum of the bands before each
  Fold sum{};
  for (int band = 0; band < seams.columns.count(); band += band_step) {
    fold_band(seams, camera, band, sum);
    above.push_back(smoothed(sum));
  }
  const int bands = static_cast<int>(above.size()) - 1;
  double clearest = 0;
  for (int band = row_bands; band <= bands; ++band) {
    clearest = std::max(clearest, peaks_between(above[band - row_bands], above[band]).on_lines);
  }
  const auto is_shifted = [&](const PhasePeaks& part) {
    return part.off_lines > outweighs * part.on_lines && part.off_lines > as_clear * clearest;
  };
  for (int split = row_bands; split <= bands - row_bands; ++split) {
    if (is_shifted(peaks_between(above[0], above[split])) || is_shifted(peaks_between(above[split], above[bands])))
      return true;
  }
  return false;
}

/// A camera that moved straight up or down leaves the columns where they were. Its tear shows as two clear lines, a
/// tile apart, with none on the camera's line between them.
bool rows_are_torn(const lines::Seams& seams, const TiltedCamera& camera) {
  constexpr double on_line = 0.04;  // tiles
  constexpr double off_line = 0.08;
  constexpr double as_clear = 0.5;  // of the second clearest line of the camera's
  const std::vector<float> peaks = narrow_peaks(row_profile(seams));
  const double middle = middle_of(seams)[row_lines];
  const auto line_at = [&](double y) { return camera.line_at(row_lines, y - middle, 0); };
  const auto clearness = [&](double line) {
    const int first = std::max(0, cvFloor(middle + camera.place(row_lines, line - on_line, 0)));
    const int last = std::min<int>(std::ssize(peaks), cvCeil(middle + camera.place(row_lines, line + on_line, 0)) + 1);
    return first < last ? *std::max_element(peaks.begin() + first, peaks.begin() + last) : 0.0F;
  };
  std::vector<float> seen;
  for (int line = cvCeil(line_at(0)); line < line_at(2 * middle); ++line) seen.push_back(clearness(line));
  if (seen.size() < 2) return false;
  std::ranges::sort(seen, std::greater{});
  for (int y = 0; y < std::ssize(peaks); ++y) {
    if (peaks[y] <= as_clear * seen[1]) continue;
    const double line = line_at(y);
    if (std::abs(line - std::round(line)) < off_line) continue;
    const float pair = std::min(peaks[y], clearness(line + 1));
    if (pair > as_clear * seen[1] && clearness(std::ceil(line)) < pair / 3) return true;
  }
  return false;
}

}  // namespace

bool is_torn(const lines::Seams& seams, const TiltedCamera& camera) {
  return columns_are_torn(seams, camera) || rows_are_torn(seams, camera);
}

}  // namespace mapsight::fit
