#include "lattice/tear.hpp"

#include <algorithm>
#include <numeric>

#include "lattice/fold.hpp"
#include "lattice/torn_rows.hpp"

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
  constexpr int on_line = 3;   // bins to either side
  constexpr int off_line = 6;  // a smaller shift does no harm
  Fold part;
  std::ranges::transform(later, earlier, part.begin(), std::minus{});
  const auto highest = [](std::span<const int> bins) {
    return std::accumulate(bins.begin(), bins.end(), 0, [](int a, int b) { return std::max(a, b); });
  };
  const std::span bins(part);
  const double mean = 1.0 * std::accumulate(part.begin(), part.end(), std::int64_t{0}) / phase_bins;
  return {std::max(highest(bins.first(on_line)), highest(bins.last(on_line))) - mean,
          highest(bins.subspan(off_line, phase_bins - 2 * off_line)) - mean};
}

bool columns_are_torn(const lines::Seams& seams, const TiltedCamera& camera) {
  constexpr int band_step = 2;
  constexpr int row_bands = 3;         // about a row of tiles
  constexpr double as_clear = 0.5;     // of the clearest row; the letters over the board are evenly spaced too, but low
  constexpr double outweighs = 2.5;    // what the part has on the lines
  constexpr double least_peak = 6000;  // about two seams along a row of tiles; the HUD's icons give half of that
  std::vector<Fold> above{Fold{}};     // the smoothed sum of the bands before each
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
    return part.off_lines > outweighs * part.on_lines && part.off_lines > std::max(as_clear * clearest, least_peak);
  };
  for (int split = row_bands; split <= bands - row_bands; ++split) {
    if (is_shifted(peaks_between(above[0], above[split])) || is_shifted(peaks_between(above[split], above[bands])))
      return true;
  }
  return false;
}

}  // namespace

bool is_torn(const lines::Seams& seams, const Lattice& lattice) {
  const TiltedCamera camera = camera_of(lattice.homography, seams);
  return columns_are_torn(seams, camera) || rows_are_torn(seams, camera, lattice.borders);
}

}  // namespace mapsight::fit
