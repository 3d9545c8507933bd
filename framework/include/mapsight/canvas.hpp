#pragma once

#include <opencv2/core/mat.hpp>
#include <span>
#include <string>
#include <vector>

namespace mapsight {

struct Rgb {
  int red = 0;
  int green = 0;
  int blue = 0;
};

/// Draws smoothly over a BGR picture. Points are its pixels; widths and sizes are pixels on a picture 720 high,
/// so that an overlay looks the same at any resolution.
class Canvas {
 public:
  explicit Canvas(cv::Mat picture);

  void line(cv::Point2d from, cv::Point2d to, Rgb colour, double width = 1);
  void outline(std::span<const cv::Point2d> polygon, Rgb colour, double width = 1);
  void fill(std::span<const cv::Point2d> convex_polygon, Rgb colour, double opacity = 1);
  void circle(cv::Point2d centre, double radius, Rgb colour, double width = 1);
  void disc(cv::Point2d centre, double radius, Rgb colour);
  /// ASCII text on a dark plate.
  void label(cv::Point2d centre, const std::string& text, Rgb colour, double height = 14);
  /// The same at the bottom left of `room`, and small enough for it. Text that would be too small to read is left out.
  void label_within(const cv::Rect2d& room, const std::string& text, Rgb colour, double height = 14);

  [[nodiscard]] cv::Mat& pixels() { return pixels_; }
  /// Pixels of the picture to one unit of width or size.
  [[nodiscard]] double scale() const { return scale_; }

 private:
  cv::Mat pixels_;
  double scale_;
};

/// A part of the input picture, and the lines of text that a report shows while the pointer is over it.
struct Hotspot {
  std::vector<cv::Point2d> polygon;
  std::string text;
};

}  // namespace mapsight
