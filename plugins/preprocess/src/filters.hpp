#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/types/regions.hpp>
#include <opencv2/core/mat.hpp>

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

/// Each pixel's (max + min) / 2 over its three channels, rounded down. Unlike luma it favours no hue, so a dark line
/// shows as well on a blue sea as on a green one. A grey picture is its own lightness.
cv::Mat1b lightness(const cv::Mat& picture);

/// A copy of the picture, black under the regions.
Image cover(const Image& image, const Regions& regions);

}  // namespace mapsight::preprocess
