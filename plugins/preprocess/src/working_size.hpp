#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/image.hpp>

namespace mapsight::preprocess {

/// Scales a picture, keeping its shape, so that `reference` just fits inside it. A game lays its screen out the same
/// way, so what it draws has one size in the result. Throws NoResult for a sliver, which would come out huge.
Image scale_to_hold(const Image& image, cv::Size reference);

/// How much to cut from each side of a picture, in its pixels.
struct Margins {
  int left = 0;
  int right = 0;
  int top = 0;
  int bottom = 0;
};

void describe(Record<Margins>& margins);

/// The picture inside the margins, sharing its pixels. Throws NoResult when they leave nothing.
Image trim(const Image& image, const Margins& margins);

}  // namespace mapsight::preprocess
