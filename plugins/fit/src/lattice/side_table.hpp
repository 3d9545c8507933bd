#pragma once

#include "lattice/cues.hpp"

namespace mapsight::fit {

/// The cues of every tile side in a picture. Along each axis, lines count from 0, which lies outside the picture, to
/// `tiles`, which does too.
class SideTable {
 public:
  SideTable(const std::array<int, 2>& first_lines, const std::array<int, 2>& tiles);

  [[nodiscard]] int first_line(Axis axis) const { return first_lines_[axis]; }
  [[nodiscard]] int tiles(Axis axis) const { return tiles_[axis]; }
  Cues& at(Axis axis, int line, int tile) { return cues_[axis][line * tiles_[other(axis)] + tile]; }
  [[nodiscard]] const Cues& at(Axis axis, int line, int tile) const {
    return cues_[axis][line * tiles_[other(axis)] + tile];
  }

 private:
  std::array<int, 2> first_lines_;  // the camera's numbers for line 0
  std::array<int, 2> tiles_;
  std::array<std::vector<Cues>, 2> cues_;
};

SideTable tabulate_sides(const lines::Seams& seams, const TiltedCamera& camera, const Sides<double>& rim);

}  // namespace mapsight::fit
