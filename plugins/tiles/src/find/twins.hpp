#pragma once

#include "find/kernels.hpp"
#include "find/sheet.hpp"

namespace mapsight::tiles {

/// How few distinct tiles explain a picture, for each place where the tiles might start.
///
/// A tile's *twin* is the tile near it that looks most like it. Cut in the right place, most tiles have a close twin.
/// Cut elsewhere, each holds parts of four, and few do. The logarithm of the difference from the twin is what a tile
/// costs to describe.
struct Twins {
  /// By the sample at which the tiles start, how far their mean cost is under that of all starts, as a share of it.
  cv::Mat1f saving;
  double gain = 0;          ///< the same at the best start, in nats a tile
  double significance = 0;  ///< that gain over its standard error
};

/// Of a sheet with `twin_side` samples to a tile.
Twins find_twins(const Sheet& sheet);

/// The mean difference of the colours of two parts of a sheet, which are of one size.
cv::Mat1b colour_difference(const Sheet& sheet, const cv::Rect& first, const cv::Rect& second);

/// The part of a sheet that is still in it when it is shifted.
inline cv::Rect staying(const Sheet& sheet, cv::Point shift) {
  const cv::Rect whole({}, sheet.inside.size());
  return whole & (whole - shift);
}

}  // namespace mapsight::tiles
