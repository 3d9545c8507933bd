#include "lattice/cues.hpp"

namespace mapsight::fit {
namespace {

/// Runs from 0 at `none` to 1 at `full`. Each ramp spans the values that board and backdrop both take.
struct Ramp {
  float none;
  float full;

  constexpr float operator()(float value) const {
    return std::min(std::max((value - none) * (1 / (full - none)), 0.0F), 1.0F);
  }
};

// Every constant below was tuned on the 50 reference screenshots and on 500 rendered boards.
constexpr Ramp seam_by_response{0.1F, 0.45F};
constexpr Ramp seam_by_depth{1.5F, 4};         // over the noise
constexpr Ramp calm_by_clutter{0.3F, 0.15F};   // over a seam's depth: one would show here
constexpr Ramp blur_by_clutter{0.12F, 0.05F};  // the same: water is hardly ever so smooth
constexpr Ramp clear_by_clutter{0.2F, 0.1F};   // over the tile's level: a rim would show here
constexpr Ramp rim_by_darkness{0.9F, 0.3F};    // over a seam's darkness
constexpr Ramp step_by_contrast{0.1F, 0.5F};

constexpr float boldest_seam = 20;  // grey levels; measured against a bolder one, even a sprite would be calm

constexpr float calm_without_seam = -0.4F;  // no more, as land has none either
constexpr float blur_without_seam = -1.2F;
constexpr float sharp_without_seam = 0.125F;  // no more, as the HUD and tall sprites reach beyond the board
constexpr float rim_seen = 1.25F;
constexpr float rim_missing = -1;
constexpr float step_seen = 0.3F;
constexpr float border_like_seam = 0.8F;  // how far a border with no rim counts as a seam would

}  // namespace

Cues weigh_cues(const Probe& probe, const Baseline& baseline, const Sides<double>& rim) {
  const float seam = seam_by_response(probe.response) * seam_by_depth(probe.depth / (baseline.noise + 0.01F));
  const float detail = probe.clutter - baseline.noise;
  const float depth = std::min(baseline.depth, boldest_seam);
  const float calm = calm_by_clutter(detail / depth);
  const float blur = blur_by_clutter(detail / depth);
  const float no_seam = calm * calm_without_seam + blur * blur_without_seam + (1 - calm) * sharp_without_seam;
  Cues cues{.probes = 1, .seam = seam, .seam_or_rim = seam, .inner = seam + (1 - seam) * no_seam};

  const auto [before, after] = probe.beside;
  const float step = step_by_contrast(std::abs(before - after) / (std::max(before, after) + 4 * near_black));
  const std::array expected =
      probe.axis == column_lines ? std::array{rim.left, rim.right} : std::array{rim.top, rim.bottom};
  for (const int end : {0, 1}) {
    // Beside a lit tile or white text any seam looks like a rim, so nothing counts as over twice the sea's level.
    const float tile = std::min(probe.beside[1 - end], 2 * baseline.sea) + near_black;
    const float dark = rim_by_darkness((probe.darkest[end] + near_black) / (tile * baseline.darkness));
    const float clear = std::max(seam, clear_by_clutter(detail / tile));
    const float with_rim = seam + clear * rim_seen;
    const float without = border_like_seam * cues.inner + clear * static_cast<float>(expected[end]) * rim_missing;
    cues.seam_or_rim = std::max(cues.seam_or_rim, dark * clear);
    cues.border[end] = dark * with_rim + (1 - dark) * without + clear * step * step_seen;
  }
  return cues;
}

}  // namespace mapsight::fit
