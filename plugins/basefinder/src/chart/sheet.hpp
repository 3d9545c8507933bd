#pragma once

#include "chart/symbols.hpp"

namespace mapsight::basefinder {

/// A map at a size that reads well, whatever its own, with a legend down the right.
class Sheet {
 public:
  enum class Key { area, line, badge };

  /// `map` holds the colour of each of the map's pixels, of which the first is at `origin`. With `art`, a picture of
  /// the same ground at any size, those colours only tint that.
  Sheet(const cv::Mat3b& map, const cv::Mat3b& art, cv::Point origin);

  [[nodiscard]] Canvas& canvas() { return canvas_; }
  /// The width of one pixel of the map on the sheet.
  [[nodiscard]] double zoom() const { return zoom_.x; }
  /// Where a pixel of the map lies on the sheet.
  [[nodiscard]] cv::Point2d at(cv::Point pixel) const {
    return origin_ + cv::Point2d(zoom_.x * pixel.x, zoom_.y * pixel.y);
  }

  /// These add a row to the legend.
  void heading(const std::string& text);
  void note(const std::string& text);
  void entry(Key key, Rgb colour, const std::string& text, const std::string& badge = "");
  /// How many more rows the legend can take.
  [[nodiscard]] int rows_left() const;

 private:
  cv::Point2d next_row();

  cv::Size size_;  ///< of the map on the sheet
  cv::Point2d zoom_;
  Canvas canvas_;
  cv::Point2d origin_;
  cv::Point2d legend_;
};

}  // namespace mapsight::basefinder
