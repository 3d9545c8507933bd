#pragma once

#include <mapsight/lines/seams.hpp>

#include "lattice/options.hpp"

namespace mapsight::fit {

/// Fits a whole lattice and its borders to the seams of a picture of size `picture`. It follows `previous`, if that is
/// given and still fits, and searches otherwise. Throws NoResult, saying what is missing, when there is no board.
Lattice find_lattice(const lines::Seams& seams, cv::Size picture, const Lattice* previous,
                     const LatticeOptions& options);

}  // namespace mapsight::fit
