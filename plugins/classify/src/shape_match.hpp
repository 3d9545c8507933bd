#pragma once

#include <optional>

#include "colour_range.hpp"
#include "outline.hpp"
#include "sampling.hpp"

namespace mapsight::classify {

/// What a mark looks like: an outline whose inside is higher than its surroundings in one channel.
struct Mark {
  Outline outline;
  Channel channel{Primary::green};
  int contrast = 20;  ///< the least step across the outline, in levels of the channel
  ColourRange colour;
};

struct ShapeMatch {
  Pose pose;
  float agreement = 0;
};

/// The mean cosine between the outline's normals and the picture's gradient (the measure of shape-based matching).
/// It does not change with brightness, and falls in proportion to the share of the outline that is covered:
/// about 0.9 for a mark in full view, and seldom over 0.6 for the best of many poses on clutter.
float outline_agreement(const cv::Mat3b& picture, const Mark& mark, Pose pose);

/// Climbs from the best match so far, in position and scale, to the nearest peak of `outline_agreement`.
ShapeMatch refine_match(const cv::Mat3b& picture, const Mark& mark, ShapeMatch best);

/// Whether enough of the shape's inside has its colour. A picture in shades of grey cannot say no.
bool has_colour(const cv::Mat3b& picture, const Mark& mark, Pose pose);

}  // namespace mapsight::classify
