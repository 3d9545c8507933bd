#pragma once

#include <mapsight/types/image.hpp>
#include <mapsight/types/regions.hpp>

namespace mapsight::preprocess {

/// A copy of the picture, black under the regions.
Image cover(const Image& image, const Regions& regions);

}  // namespace mapsight::preprocess
