#include "lattice/follow.hpp"

#include "lattice/comb.hpp"
#include "lattice/search.hpp"

namespace mapsight::fit {
namespace {

constexpr int phase_bits = 7;  // a bin is about a pixel
constexpr int phase_bins = 1 << phase_bits;
using Fold = std::array<int, phase_bins>;

/// The fraction of a line number in 32 bits, so that adding wraps round as phases do.
std::uint32_t phase_of(double line) { return static_cast<std::uint32_t>(std::llround(std::ldexp(line, 32))); }
int bin_of(std::uint32_t phase) { return static_cast<int>(phase >> (32 - phase_bits)); }

Fold fold_columns(const lines::Seams& seams, const Camera& camera) {
  constexpr int band_step = 3;  // leaves two bands to a row of tiles
  const lines::Strips& bands = seams.columns;
  const cv::Vec2d middle = middle_of(seams);
  Fold fold{};
  for (int band = 0; band < bands.count(); band += band_step) {
    const double y = bands.middle(band) - middle[1];
    const double first = camera.line_at(column_lines, -middle[0], y);
    const std::uint32_t step = phase_of(camera.line_at(column_lines, 1 - middle[0], y) - first);
    std::uint32_t phase = phase_of(first);
    for (const uchar response : std::span(bands.response[band], bands.length())) {
      fold[bin_of(phase)] += response;
      phase += step;
    }
  }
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
  constexpr int half_width = 2;
  constexpr int apart = phase_bins / 10;
  constexpr double rival_share = 0.6;
  Fold smooth{};
  for (int bin = 0; bin < phase_bins; ++bin) {
    for (int i = -half_width; i <= half_width; ++i) {
      smooth[bin] += (half_width + 1 - std::abs(i)) * fold[(bin + i + phase_bins) % phase_bins];
    }
  }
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
