#include "lattice/cues.hpp"

#include <Eigen/Core>

namespace mapsight::fit {
namespace {

/// One value for each probe. Whole arrays are worked on several at a time, with no branches.
using Values = Eigen::ArrayXf;

/// Runs from 0 at `none` to 1 at `full`. Each ramp spans the values that board and backdrop both take.
struct Ramp {
  float none;
  float full;

  template <class Array>
  typename Array::PlainObject operator()(const Eigen::ArrayBase<Array>& values) const {
    return ((values - none) * (1 / (full - none))).max(0).min(1);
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

float most_seam(float response) { return seam_by_response(Eigen::Array<float, 1, 1>(response)).value(); }

std::vector<Cues> weigh_cues(std::span<const Probe> probes, const Baseline& baseline, const Sides<double>& rim) {
  const auto each = [&](auto measure) {
    Values values(probes.size());
    std::ranges::transform(probes, values.data(), measure);
    return values;
  };
  const Values seam =
      seam_by_response(each(&Probe::response)) * seam_by_depth(each(&Probe::depth) / (baseline.noise + 0.01F));
  const Values detail = each(&Probe::clutter) - baseline.noise;
  const float depth = std::min(baseline.depth, boldest_seam);
  const Values calm = calm_by_clutter(detail / depth);
  const Values blur = blur_by_clutter(detail / depth);
  const Values no_seam = calm * calm_without_seam + blur * blur_without_seam + (1 - calm) * sharp_without_seam;
  const Values inner = seam + (1 - seam) * no_seam;

  const std::array beside{each([](const Probe& probe) { return probe.beside[0]; }),
                          each([](const Probe& probe) { return probe.beside[1]; })};
  const Values step = step_by_contrast((beside[0] - beside[1]).abs() / (beside[0].max(beside[1]) + 4 * near_black));
  const std::array<std::array<double, 2>, 2> rims{{{rim.left, rim.right}, {rim.top, rim.bottom}}};
  Values seam_or_rim = seam;
  std::array<Values, 2> border;
  for (const int end : {0, 1}) {
    // Beside a lit tile or white text any seam looks like a rim, so nothing counts as over twice the sea's level.
    const Values tile = beside[1 - end].min(2 * baseline.sea) + near_black;
    const Values darkest = each([&](const Probe& probe) { return probe.darkest[end]; });
    const Values expected = each([&](const Probe& probe) { return static_cast<float>(rims[probe.axis][end]); });
    const Values dark = rim_by_darkness((darkest + near_black) / (tile * baseline.darkness));
    const Values clear = seam.max(clear_by_clutter(detail / tile));
    const Values with_rim = seam + clear * rim_seen;
    const Values without = border_like_seam * inner + clear * expected * rim_missing;
    seam_or_rim = seam_or_rim.max(dark * clear);
    border[end] = dark * with_rim + (1 - dark) * without + clear * step * step_seen;
  }

  std::vector<Cues> cues(probes.size());
  for (Eigen::Index i = 0; i < seam.size(); ++i)
    cues[i] = {1, seam[i], seam_or_rim[i], inner[i], {border[0][i], border[1][i]}};
  return cues;
}

}  // namespace mapsight::fit
