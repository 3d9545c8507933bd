#pragma once

#include <mapsight/types/regions.hpp>
#include <opencv2/core/mat.hpp>

#include "covers/rectangle_set.hpp"

namespace mapsight::preprocess {

/// Where a straight edge, or a stretch of one colour, ends.
struct EdgeEnd {
  cv::Point at;
  int seen = 0;       ///< px of it that showed on the way
  bool open = false;  ///< it runs out of sight, so its corner cannot be seen
};

/// Follows the sharp steps in colour that run along a screen's rows or columns.
class StraightEdges {
 public:
  /// Nothing is seen in the `unseen` regions.
  StraightEdges(const cv::Mat3b& picture, cv::Rect screen, const Regions& unseen);

  /// A length on a screen 720 px high, in pixels of this one.
  [[nodiscard]] int scaled(double length) const { return std::max(1, cvRound(length * unit_)); }

  /// Points that may lie on an upright edge some 40 px long. Every such edge has one.
  [[nodiscard]] std::vector<cv::Point> upright_seeds() const;

  /// `way` is one pixel left, right, up or down. Short gaps are crossed.
  [[nodiscard]] EdgeEnd follow(cv::Point from, cv::Point way) const;

  /// The same for the colour that `from` has. Lettering is crossed.
  [[nodiscard]] EdgeEnd follow_fill(cv::Point from, cv::Point way) const;

 private:
  cv::Mat3b picture_;
  double unit_;
  int reach_;
  cv::Rect inside_;  // where a step can be measured
  RectangleSet unseen_;
};

}  // namespace mapsight::preprocess
