#pragma once

#include <mapsight/types/capture.hpp>
#include <mapsight/types/cells.hpp>

namespace mapsight::crop {

/// Every tile within the lattice's borders whose centre is in the picture and in no `outside` region, numbered from
/// the leftmost and topmost of them. There may be none. A picture that was cropped or scaled is put back in the input's
/// pixels.
Cells cut(const Image& image, const Lattice& lattice, const Regions& hud);

/// The same of a capture's picture, and in its pixels. The lattice and the HUD are in the input's.
Cells cut(const Capture& capture, const Lattice& lattice, Regions hud);

}  // namespace mapsight::crop
