#pragma once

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

/// Calls `visit(pixel)` on a `side` x `side` lattice of pixels over `area`.
template <int side, class Visit>
void visit_lattice(cv::Rect2d area, Visit visit) {
  std::array<int, side> columns{};
  for (int i = 0; i < side; ++i) columns[i] = cvRound(area.x + (i + 0.5) * (area.width / side));
  for (int j = 0; j < side; ++j) {
    const int y = cvRound(area.y + (j + 0.5) * (area.height / side));
    for (const int x : columns) visit(cv::Point{x, y});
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

  /// The same as one byte of each pixel, with nothing subtracted, where that is all there is to it.
  [[nodiscard]] std::optional<int> lone_byte() const { return minus_ == none ? std::optional{plus_} : std::nullopt; }

 private:
  static constexpr int none = -1;
  int plus_;
  int minus_;
};

}  // namespace mapsight::classify
