#pragma once

#include "chart/symbols.hpp"

namespace mapsight::basefinder {

/// A map at a size that reads well, whatever its own, with a legend down the right.
class Sheet {
 public:
  enum class Key { area, line, badge };

  /// `map` holds the colour of each of the map's pixels.
  explicit Sheet(const cv::Mat3b& map);

  [[nodiscard]] Canvas& canvas() { return canvas_; }
  /// Where a pixel of the map lies on the sheet.
  [[nodiscard]] cv::Point2d at(cv::Point pixel) const { return origin_ + zoom_ * cv::Point2d(pixel); }

  /// These add a row to the legend.
  void heading(const std::string& text);
  void note(const std::string& text);
  void entry(Key key, Rgb colour, const std::string& text, const std::string& badge = "");
  /// How many more rows the legend can take.
  [[nodiscard]] int rows_left() const;

 private:
  cv::Point2d next_row();

  double zoom_;
  Canvas canvas_;
  cv::Point2d origin_;
  cv::Point2d legend_;
};

}  // namespace mapsight::basefinder
