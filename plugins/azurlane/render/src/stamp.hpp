#pragma once

#include <opencv2/core/mat.hpp>

#include "figure.hpp"

namespace mapsight::render {

/// A sprite painted once, to be printed at any scale.
struct Stamp {
  std::vector<cv::Mat> levels;  ///< premultiplied BGRA, each half the size of the one before; none for an empty sprite
  cv::Rect2d extent;            ///< what each level spans, in the sprite's units
  cv::Rect2d bounds;            ///< of what is drawn, in the same units
};

/// Where a sprite goes: pixel = origin + scale * point.
struct Pose {
  cv::Point2d origin;
  cv::Point2d scale;

  [[nodiscard]] cv::Rect2d operator()(const cv::Rect2d& box) const {
    return {origin.x + scale.x * box.x, origin.y + scale.y * box.y, scale.x * box.width, scale.y * box.height};
  }
};

/// What facets cover, with their strokes and blur.
cv::Rect2d bounds_of(const std::vector<Facet>& facets);

/// Paints figures at `density` px a unit, which is the largest scale at which they will print sharply.
Stamp make_stamp(const std::vector<Located<Figure>>& figures, const cv::Matx22d& plan, double density);

/// The stamp as it falls on `area` of a picture, as premultiplied BGRA.
cv::Mat impression(const Stamp& stamp, const Pose& pose, cv::Rect area);

/// Lays premultiplied BGRA over BGR of the same size.
void blend(cv::Mat picture, const cv::Mat& layer);

void print(cv::Mat& picture, const Stamp& stamp, const Pose& pose);

}  // namespace mapsight::render
