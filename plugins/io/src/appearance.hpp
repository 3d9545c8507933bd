#pragma once

#include "magick.hpp"

namespace mapsight::io {

/// The picture as a viewer shows it: in sRGB, and laid on white where it is transparent. One that is drawn in white
/// alone is laid on black. An alpha of 0 throughout is padding, and is ignored.
cv::Mat appearance(Decoded decoded);

}  // namespace mapsight::io
