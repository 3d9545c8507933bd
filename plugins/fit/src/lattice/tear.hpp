#pragma once

#include <mapsight/lines/seams.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight::fit {

/// Whether the picture's upper or lower part is from another frame, in which the camera stood elsewhere. Such a part
/// has seams as clear as the rest and at the same pitch, but off the lattice's lines.
bool is_torn(const lines::Seams& seams, const Lattice& lattice);

}  // namespace mapsight::fit
