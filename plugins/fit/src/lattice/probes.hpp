#pragma once

#include <vector>

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// What one strip shows where a tile's side crosses it. Levels are grey levels; pairs are before and after the line.
struct Probe {
  Axis axis = column_lines;
  int line = 0;
  int tile = 0;        ///< along the line
  float response = 0;  ///< 0 to 1
  float clutter = 0;
  float depth = 0;                 ///< of the dip on the line
  std::array<float, 2> darkest{};  ///< on the line or just to that side, where a rim would be
  std::array<float, 2> beside{};   ///< clear of the line on that side
};

/// What is usual in this picture. Every cue is measured against it, and so holds for any sea and brightness.
struct Baseline {
  float depth = 1;     ///< of a seam
  float darkness = 1;  ///< a seam's level over that of the tiles beside it
  float sea = 0;       ///< the level of those tiles
  float noise = 0;     ///< the clutter of the calmest places
};

/// Added to levels before their ratio is taken, so that it stays tame near black.
inline constexpr float near_black = 2;

/// Probes every tile side in the picture, but for its corners and what is ignored.
std::vector<Probe> probe_sides(const lines::Seams& seams, const TiltedCamera& camera);

Baseline measure_baseline(const std::vector<Probe>& probes);

}  // namespace mapsight::fit
