#include "lattice/side_table.hpp"

namespace mapsight::fit {

SideTable::SideTable(const std::array<int, 2>& first_lines, const std::array<int, 2>& tiles)
    : first_lines_(first_lines), tiles_(tiles) {
  for (const Axis axis : both_axes) cues_[axis].resize((tiles[axis] + 1) * tiles[other(axis)]);
}

SideTable tabulate_sides(const lines::Seams& seams, const TiltedCamera& camera, const Sides<double>& rim) {
  const cv::Vec2d half = middle_of(seams) + cv::Vec2d(0.5, 0.5);
  std::array<int, 2> first{};
  std::array<int, 2> tiles{};
  for (const Axis axis : both_axes) {
    const auto at = [&](int across, int along) {
      return camera.line_at(axis, across * half[axis], along * half[other(axis)]);
    };
    first[axis] = cvFloor(std::min(at(-1, -1), at(-1, 1)));
    tiles[axis] = cvCeil(std::max(at(1, -1), at(1, 1))) - first[axis];
  }

  SideTable table(first, tiles);
  const std::vector<Probe> probes = probe_sides(seams, camera);
  const std::vector<Cues> cues = weigh_cues(probes, measure_baseline(probes), rim);
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Probe& probe = probes[i];
    table.at(probe.axis, probe.line - first[probe.axis], probe.tile - first[other(probe.axis)]) += cues[i];
  }
  return table;
}

}  // namespace mapsight::fit
