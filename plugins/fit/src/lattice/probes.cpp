#include "lattice/probes.hpp"

#include "lattice/crossings.hpp"

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {
namespace {

/// Quantiles of values from 0 to 255, to a quarter, without sorting.
class Tally {
 public:
  void add(float value) {
    ++counts_[std::clamp(static_cast<int>(value * per_unit), 0, bins - 1)];
    ++total_;
  }

  [[nodiscard]] float quantile(double share) const {
    int bin = 0;
    for (int below = counts_[0]; below < share * total_; below += counts_[bin]) ++bin;
    return static_cast<float>(bin) / per_unit;
  }

 private:
  static constexpr int per_unit = 4;
  static constexpr int bins = 256 * per_unit;
  std::array<int, bins> counts_{};
  int total_ = 0;
};

}  // namespace

std::vector<Probe> probe_sides(const lines::Seams& seams, const TiltedCamera& camera) {
  using lines::Strips;
  constexpr int margin = 4;  // px
  std::vector<Probe> probes;
  probes.reserve(1024);
  for (const Axis axis : both_axes) {
    const Strips& strips = strips_of(seams, axis);
    const double middle = middle_of(seams)[axis];
    const double corner = strips.thickness / 4.0 / camera.pitch[other(axis)];  // such a strip straddles two tiles
    for_each_crossing(seams, camera, axis, margin, [&](const Crossing& crossing) {
      const uchar clutter = strips.clutter(crossing.strip, crossing.pixel);
      const double along = camera.line_at(other(axis), crossing.along, crossing.pixel - middle);
      const int tile = cvFloor(along);
      if (clutter == Strips::ignored || along - tile < corner || along - tile > 1 - corner) return;

      const std::int16_t* level = strips.level[crossing.strip] + crossing.pixel;
      const auto grey = [](int value) { return static_cast<float>(value) / Strips::level_unit; };
      const std::int16_t on_line = std::min({level[-1], level[0], level[1]});
      probes.push_back(
          {.axis = axis,
           .line = crossing.line,
           .tile = tile,
           .response = response_near(strips.response[crossing.strip] + crossing.pixel),
           .clutter = static_cast<float>(clutter) / Strips::clutter_unit,
           .depth = grey(flank_level(level) - std::min({on_line, level[-2], level[2]})),
           .darkest = {grey(std::min({on_line, level[-2], level[-3]})), grey(std::min({on_line, level[2], level[3]}))},
           .beside = {grey(std::min(level[-6], level[-9])), grey(std::min(level[6], level[9]))}});
    });
  }
  return probes;
}

Baseline measure_baseline(const std::vector<Probe>& probes) {
  constexpr float clear_seam = 0.3F;
  constexpr float percent = 100;
  Tally depths;
  Tally darknesses;
  Tally seas;
  Tally clutters;
  for (const Probe& probe : probes) {
    clutters.add(probe.clutter);
    if (probe.response < clear_seam) continue;
    const float sea = (probe.beside[0] + probe.beside[1]) / 2;
    depths.add(probe.depth);
    darknesses.add(percent * (std::min(probe.darkest[0], probe.darkest[1]) + near_black) / (sea + near_black));
    seas.add(sea);
  }
  // Rims and highlighted tiles make some seams bolder, so the usual one is taken from the fainter side of the median.
  return {.depth = std::max(1.0F, depths.quantile(0.4)),
          .darkness = std::clamp(darknesses.quantile(0.7) / percent, 0.01F, 1.0F),
          .sea = seas.quantile(0.5),
          .noise = clutters.quantile(0.1)};
}

}  // namespace mapsight::fit
