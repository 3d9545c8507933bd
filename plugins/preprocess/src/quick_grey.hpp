#pragma once

#include <cstdint>
#include <mapsight/types/image.hpp>

namespace mapsight::preprocess {

/// grey = (blue + 2 green + red) / 4, as two rounded averages: close to luma, which JPEG keeps sharp, with no multiply.
void average_channels(const std::uint8_t* bgr, int count, std::uint8_t* grey);

/// A BGR or grey picture in grey, scaled to `height` rows. One over four times as wide as high is scaled by its width.
Image quick_grey(const Image& image, int height);

}  // namespace mapsight::preprocess
