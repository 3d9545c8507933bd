#pragma once

#include <mapsight/lines/grids.hpp>

namespace mapsight::fit {

/// The colours of a picture along the sides of the cells of its grids, a little inside them, where pieces seldom reach.
/// They tell whether a later picture has the same grids, at a small part of the cost of a search.
class Tracing {
 public:
  /// The grids' homographies lead to the pixels of `picture`.
  Tracing(const cv::Mat3b& picture, std::span<const lines::Grid> grids);

  /// True unless much of the picture has changed, or half of a column or row in a clear grid or just outside it.
  /// So a board that has moved, grown or shrunk does not match, and one on which some pieces have moved does.
  [[nodiscard]] bool matches(const cv::Mat3b& picture) const;

 private:
  struct Stroke {
    cv::Point from;
    cv::Point to;
    std::array<int, 2> groups;  ///< its column's and its row's
    int tolerance = 0;          ///< levels
  };

  void trace(const cv::Mat3b& picture, const cv::Matx33d& homography, const lines::Extent& cells);

  cv::Size size_;
  std::vector<Stroke> strokes_;
  std::vector<cv::Vec3b> colours_;  ///< of each stroke in turn
  std::vector<int> group_sizes_;
  cv::Mat3b thumbnail_;
};

}  // namespace mapsight::fit
