#include "patch.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace mapsight::trained {
namespace {

constexpr int most_taps = 4;

/// Averages `taps` x `taps` of the picture's pixels into each of the patch's. The time depends on the patch's size
/// alone, however large the cell is. `to_picture` starts from the patch's top left corner.
void average_taps(const cv::Mat3b& picture, const cv::Matx23d& to_picture, int taps, cv::Mat3b& patch) {
  constexpr int fraction_bits = 16;
  const auto fixed = [](double value) { return static_cast<std::int64_t>(value * (1 << fraction_bits)); };
  const cv::Vec2d first = to_picture * cv::Vec3d(0.5 / taps, 0.5 / taps, 1) + cv::Vec2d(0.5, 0.5);
  const std::array across{fixed(to_picture(0, 0) / taps), fixed(to_picture(1, 0) / taps)};
  const std::array down{fixed(to_picture(0, 1) / taps), fixed(to_picture(1, 1) / taps)};
  const std::int64_t last_x = picture.cols - 1;
  const std::int64_t last_y = picture.rows - 1;
  const std::uint8_t* pixels = picture.data;
  const auto stride = static_cast<std::int64_t>(picture.step[0]);
  const int side = patch.cols;
  const int share = (1 << fraction_bits) / (taps * taps) + 1;
  const auto column_of = [&](int tap) {
    return std::clamp<std::int64_t>((fixed(first[0]) + tap * across[0]) >> fraction_bits, 0, last_x);
  };
  // An upright window takes the same columns of every line, so its lines are added first, which is three times as fast.
  constexpr int widest = 256;  // px
  const std::int64_t left = column_of(0);
  const auto width = static_cast<int>(column_of(side * taps - 1) - left + 1);
  const bool upright = across[1] == 0 && down[0] == 0 && across[0] > 0 && width <= widest;
  std::array<int, std::size_t{most_side} * most_taps> places{};
  for (int tap = 0; upright && tap < side * taps; ++tap) places[tap] = 3 * static_cast<int>(column_of(tap) - left);

  for (int row = 0; row < side; ++row) {
    std::array<std::array<int, 3>, most_side> sums;
    std::fill_n(sums.begin(), side, std::array<int, 3>{});
    if (upright) {
      std::array<std::uint16_t, std::size_t{3} * widest> lines;
      std::fill_n(lines.begin(), 3 * width, 0);
      for (int line = row * taps; line < (row + 1) * taps; ++line) {
        const std::int64_t y = std::clamp<std::int64_t>((fixed(first[1]) + line * down[1]) >> fraction_bits, 0, last_y);
        std::transform(lines.begin(), lines.begin() + 3 * width, pixels + stride * y + 3 * left, lines.begin(),
                       std::plus{});
      }
      for (int column = 0; column < side; ++column) {
        for (int tap = column * taps; tap < (column + 1) * taps; ++tap) {
          for (int c = 0; c < 3; ++c) sums[column][c] += lines[places[tap] + c];
        }
      }
    }
    for (int line = row * taps; !upright && line < (row + 1) * taps; ++line) {
      std::int64_t x = fixed(first[0]) + line * down[0];
      std::int64_t y = fixed(first[1]) + line * down[1];
      for (int column = 0; column < side; ++column) {
        for (int tap = 0; tap < taps; ++tap, x += across[0], y += across[1]) {
          const std::uint8_t* pixel = pixels + stride * std::clamp<std::int64_t>(y >> fraction_bits, 0, last_y) +
                                      3 * std::clamp<std::int64_t>(x >> fraction_bits, 0, last_x);
          for (int c = 0; c < 3; ++c) sums[column][c] += pixel[c];
        }
      }
    }
    std::uint8_t* out = patch.ptr(row);
    for (int i = 0; i < 3 * side; ++i) out[i] = static_cast<std::uint8_t>(sums[i / 3][i % 3] * share >> fraction_bits);
  }
}

}  // namespace

Spot spot_of(const Cells& cells, const Cell& cell) {
  if (cells.image.pixels.type() != CV_8UC3) throw Error("cells must be cut from a colour picture, not a grey one");
  return {cells.image.pixels, cell.centre, cell.half_width};
}

void sample_patch(const Spot& spot, const Window& window, cv::Mat3b& patch, const cv::Matx23d& distortion) {
  const cv::Rect2d area = Cell{.centre = spot.centre, .half_width = spot.half_width}.locate(window.box);
  const double step = 2.0 / window.side;
  const cv::Matx23d to_area(area.width / 2, 0, area.x + area.width / 2, 0, area.height / 2, area.y + area.height / 2);
  const cv::Matx33d distort(distortion(0, 0), distortion(0, 1), distortion(0, 2), distortion(1, 0), distortion(1, 1),
                            distortion(1, 2), 0, 0, 1);
  const cv::Matx23d to_picture = to_area * distort * cv::Matx33d(step, 0, -1, 0, step, -1, 0, 0, 1);
  patch.create(window.side, window.side);
  const double shrink = std::max(area.width, area.height) / window.side;
  if (shrink >= 1.5) {
    // A coarse window is chosen for speed, and gets fewer taps.
    return average_taps(spot.picture, to_picture, std::min({cvCeil(shrink), window.side / 8, most_taps}), patch);
  }
  // warpAffine takes no picture over 32767 pixels a side, so it is given only the cell's surroundings.
  const cv::Point margin(2 * window.side, 2 * window.side);
  const cv::Point middle(std::clamp(cvRound(area.x + area.width / 2), 0, spot.picture.cols - 1),
                         std::clamp(cvRound(area.y + area.height / 2), 0, spot.picture.rows - 1));
  const cv::Rect near = cv::Rect(middle - margin, middle + margin) & cv::Rect({}, spot.picture.size());
  const cv::Matx23d from_centres =
      to_picture * cv::Matx33d(1, 0, 0.5, 0, 1, 0.5, 0, 0, 1) - cv::Matx23d(0, 0, near.x, 0, 0, near.y);
  cv::warpAffine(spot.picture(near), patch, from_centres, patch.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                 cv::BORDER_REPLICATE);
}

}  // namespace mapsight::trained
