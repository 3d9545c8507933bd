#include "patch.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace mapsight::trained {
namespace {

constexpr int fraction_bits = 16;
constexpr int most_taps = 4;

/// Fills a row of a patch with means of `taps` x `taps` pixels. The total for a column is in `parts` sums of pixels,
/// and `part(column, i)` points to each.
template <int taps, int parts>
void average_parts(auto part, int side, std::uint8_t* out) {
  constexpr int share = (1 << fraction_bits) / (taps * taps) + 1;
  for (int column = 0; column < side; ++column) {
    std::array<int, 3> total{};
    for (int i = 0; i < parts; ++i) {
      const auto* bgr = part(column, i);
      for (int c = 0; c < 3; ++c) total[c] += bgr[c];
    }
    for (const int primary : total) *out++ = static_cast<std::uint8_t>(primary * share >> fraction_bits);
  }
}

/// Shrinks a part of the picture into the patch. The time depends on the patch's size alone, however large the cell is.
/// `to_picture` starts from the patch's top left corner.
template <int taps>
void shrink_into(const cv::Mat3b& picture, const cv::Matx23d& to_picture, cv::Mat3b& patch) {
  const auto fixed = [](double value) { return static_cast<std::int64_t>(value * (1 << fraction_bits)); };
  const cv::Vec2d start = to_picture * cv::Vec3d(0.5 / taps, 0.5 / taps, 1) + cv::Vec2d(0.5, 0.5);
  const std::array first{fixed(start[0]), fixed(start[1])};
  const std::array across{fixed(to_picture(0, 0) / taps), fixed(to_picture(1, 0) / taps)};
  const std::array down{fixed(to_picture(0, 1) / taps), fixed(to_picture(1, 1) / taps)};
  const std::array<std::int64_t, 2> last{picture.cols - 1, picture.rows - 1};
  const std::array<std::int64_t, 2> stride{3, static_cast<std::int64_t>(picture.step[0])};
  // The bytes that a tap's x, or its y, adds to its address.
  const auto offset = [=](int axis, int i, int j) {
    const std::int64_t place = (first[axis] + i * across[axis] + j * down[axis]) >> fraction_bits;
    return stride[axis] * std::clamp<std::int64_t>(place, 0, last[axis]);
  };
  const std::uint8_t* pixels = picture.data;
  const int side = patch.cols;
  constexpr int widest = 3 * 256;  // bytes
  const std::int64_t left = offset(0, 0, 0);
  const std::int64_t width = offset(0, side * taps - 1, 0) + 3 - left;
  if (across[1] != 0 || down[0] != 0 || across[0] <= 0 || width > widest) {
    for (int row = 0; row < side; ++row) {
      const auto tap = [=](int column, int part) {
        const int i = column * taps + part % taps;
        const int j = row * taps + part / taps;
        return pixels + offset(0, i, j) + offset(1, i, j);
      };
      average_parts<taps, taps * taps>(tap, side, patch.ptr(row));
    }
    return;
  }
  // An upright window takes the same columns of every line, so its lines are added first, many bytes at a time.
  std::array<int, std::size_t{taps} * most_side> columns;
  for (int i = 0; i < taps * side; ++i) columns[i] = static_cast<int>(offset(0, i, 0) - left);
  for (int row = 0; row < side; ++row) {
    std::array<const std::uint8_t*, taps> lines;
    for (int j = 0; j < taps; ++j) lines[j] = pixels + left + offset(1, 0, row * taps + j);
    std::array<std::uint16_t, widest> sums;
    for (int i = 0; i < width; ++i) {
      std::uint16_t sum = 0;
      for (const std::uint8_t* line : lines) sum += line[i];
      sums[i] = sum;
    }
    average_parts<taps, taps>([&](int column, int i) { return &sums[columns[column * taps + i]]; }, side,
                              patch.ptr(row));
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
    constexpr std::array by_taps{shrink_into<1>, shrink_into<2>, shrink_into<3>, shrink_into<most_taps>};
    return by_taps[std::min({cvCeil(shrink), window.side / 8, most_taps}) - 1](spot.picture, to_picture, patch);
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
