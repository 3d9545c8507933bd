#pragma once

#include <array>
#include <cstdint>
#include <mapsight/types/cells.hpp>
#include <optional>

namespace mapsight::classify {

/// Sprite coordinates. Sprites stand upright on their tile, scaled but not warped, so a cue keeps its place when
/// measured from the cell's centre in half tile widths, x right and y down.
inline cv::Point2f to_pixels(const Cell& cell, cv::Point2d point) { return cell.centre + point * cell.half_width; }

inline cv::Point nearest_pixel(cv::Point2f point) { return {cvRound(point.x), cvRound(point.y)}; }

inline bool holds(const cv::Mat& picture, cv::Point pixel) {
  return static_cast<unsigned>(pixel.x) < static_cast<unsigned>(picture.cols) &&
         static_cast<unsigned>(pixel.y) < static_cast<unsigned>(picture.rows);
}

/// Three times the brightness, with less noise than any one primary has.
inline int primary_sum(const std::uint8_t* bgr) { return bgr[0] + bgr[1] + bgr[2]; }

/// The middles of `count` equal parts of a stretch, as whole pixels.
template <int count>
std::array<int, count> spread_over(double start, double length) {
  std::array<int, count> pixels{};
  for (int i = 0; i < count; ++i) pixels[i] = cvRound(start + (i + 0.5) * (length / count));
  return pixels;
}

/// Calls `visit(bgr)` on a `side` x `side` lattice of pixels over `area`, but for those within `margin` px of the
/// picture's edge or beyond it.
template <int side, class Visit>
void visit_lattice(const cv::Mat3b& picture, cv::Rect2d area, int margin, Visit visit) {
  const std::array columns = spread_over<side>(area.x, area.width);
  const int right = picture.cols - margin;
  for (const int y : spread_over<side>(area.y, area.height)) {
    if (y < margin || y >= picture.rows - margin) continue;
    const cv::Vec3b* row = picture[y];
    for (const int x : columns) {
      if (x >= margin && x < right) visit(row[x]);
    }
  }
}

/// The value of each is its byte's place in a pixel.
enum class Primary : std::uint8_t { blue, green, red };

/// One primary, or its excess over another, chosen so that a cue stands out: green against blue finds a green arrow on
/// any sea. Detectors read a few hundred pixels a cell, so it is computed at those and never for the whole picture.
class Channel {
 public:
  explicit Channel(Primary primary, std::optional<Primary> against = std::nullopt)
      : plus_{static_cast<int>(primary)}, minus_{against ? static_cast<int>(*against) : none} {}

  [[nodiscard]] int operator()(const std::uint8_t* bgr) const {
    return bgr[plus_] - (minus_ == none ? 0 : bgr[minus_]);
  }
  [[nodiscard]] int operator()(const cv::Vec3b& bgr) const { return (*this)(&bgr[0]); }

  /// The places of the bytes in a pixel.
  [[nodiscard]] int primary() const { return plus_; }
  [[nodiscard]] std::optional<int> against() const { return minus_ == none ? std::nullopt : std::optional{minus_}; }

 private:
  static constexpr int none = -1;
  int plus_;
  int minus_;
};

}  // namespace mapsight::classify
