#pragma once

#include <mapsight/tiles/tilings.hpp>

namespace mapsight::tiles {

/// A frame as it is registered.
struct Glimpse {
  cv::Mat1b grey;           ///< at a reduced scale
  cv::Mat1b thumbnail;      ///< reduced again
  cv::Mat2f spectrum;       ///< of the thumbnail
  int scale = 1;            ///< input pixels to one of `grey`
  int thumbnail_scale = 1;  ///< pixels of `grey` to one of `thumbnail`
};

Glimpse glimpse_of(const cv::Mat3b& picture);

inline constexpr int landmark_side = 16;  ///< px of a glimpse

/// A small patch with detail both ways, which can be found again.
struct Landmark {
  cv::Point corner;
  int tolerance = 0;  ///< the greatest `patch_difference` that is a match
  /// The share of the frame to which it is nearest. The edges, where HUDs are, count for less.
  float share = 0;
  bool repeated = false;  ///< the tiles beside it look the same
};

/// An earlier frame, to which later ones are registered for as long as they overlap it well. Errors then add up only
/// from one keyframe to the next.
struct Keyframe {
  Glimpse glimpse;
  cv::Rect shown;  ///< the glimpse less its margins
  std::vector<Landmark> landmarks;

  /// Whether a patch lies within the margins.
  [[nodiscard]] bool shows(cv::Point corner) const {
    return shown.contains(corner) && shown.contains(corner + cv::Point(landmark_side - 1, landmark_side - 1));
  }
};

/// Takes the most distinct patch of each part of the frame. `steps` are in input pixels.
Keyframe keyframe_of(const Glimpse& glimpse, const Steps& steps);

inline bool holds_patch(const cv::Mat1b& grey, cv::Point corner) {
  return corner.x >= 0 && corner.y >= 0 && corner.x + landmark_side <= grey.cols &&
         corner.y + landmark_side <= grey.rows;
}

/// The summed difference of every second row of two patches, which must be in their pictures.
int patch_difference(const cv::Mat1b& first, cv::Point first_corner, const cv::Mat1b& second, cv::Point second_corner);

}  // namespace mapsight::tiles
