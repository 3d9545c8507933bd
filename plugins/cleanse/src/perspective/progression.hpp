#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <span>

namespace mapsight::cleanse {

/// Evenly spaced places: first + pitch * n.
struct Progression {
  double first = 0;
  double pitch = 1;

  [[nodiscard]] double at(double n) const { return first + pitch * n; }
  [[nodiscard]] int nearest(double place) const { return static_cast<int>(std::lround((place - first) / pitch)); }
  /// How far a place is from the nearest member.
  [[nodiscard]] double miss(double place) const { return std::abs(place - at(nearest(place))); }
};

/// The coincident-point fit: the progression with a pitch in range that most of the `mids` lie on, though some are
/// wrong and some members are missing. Empty when no two are a whole number of such pitches apart.
///
/// If mid m is member n, then first = m - n * pitch: a line in the plane of (pitch, first). The lines of the right
/// mids pass through one point. It is the crossing of two of them with the least cost 1 / (1 + exp(9 / d) / d) over the
/// misses d, moved to the least-squares fit of the mids within `tolerance`.
std::optional<Progression> fit_progression(std::span<const double> mids, std::array<double, 2> pitch, double tolerance);

}  // namespace mapsight::cleanse
