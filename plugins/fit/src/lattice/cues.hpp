#pragma once

#include <span>

#include "lattice/options.hpp"
#include "lattice/probes.hpp"

namespace mapsight::fit {

/// What a stretch of a lattice line says of the board. Each score is a log-likelihood ratio against backdrop, scaled so
/// that one probe of a clear seam gives 1. They add.
struct Cues {
  float probes = 0;
  float seam = 0;                 ///< how many of the probes saw a seam
  float seam_or_rim = 0;          ///< or a rim, which lies too far beside the line to pass for one
  float inner = 0;                ///< that the board lies on both sides
  std::array<float, 2> border{};  ///< that the board starts here, and that it ends here

  Cues& operator+=(const Cues& more) {
    probes += more.probes;
    seam += more.seam;
    seam_or_rim += more.seam_or_rim;
    inner += more.inner;
    border = {border[0] + more.border[0], border[1] + more.border[1]};
    return *this;
  }
};

/// The most `seam` that a probe with this response can have.
float most_seam(float response);

/// Weighs four cues: a seam, or its absence where nothing could hide one; sharp detail against blur; a dark rim; and a
/// step in brightness. Each probe has its own.
std::vector<Cues> weigh_cues(std::span<const Probe> probes, const Baseline& baseline, const Sides<double>& rim);

}  // namespace mapsight::fit
