#include "margins/bar.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace mapsight::preprocess {
namespace {

constexpr int line_samples = 64;
constexpr int noisiest = 20;  // levels; more is texture
using LineSamples = std::array<cv::Vec3i, line_samples>;

int colour_gap(const cv::Vec3i& a, const cv::Vec3i& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

cv::Vec3i mean_of(const LineSamples& samples) {
  return std::accumulate(samples.begin(), samples.end(), cv::Vec3i()) / line_samples;
}

/// A picture as the lines that run along one side, counted from that side.
class SideLines {
 public:
  SideLines(const cv::Mat& picture, Side side)
      : picture_(picture),
        upright_(side == Side::left || side == Side::right),
        reversed_(side == Side::right || side == Side::bottom) {}

  [[nodiscard]] int count() const { return upright_ ? picture_.cols : picture_.rows; }
  [[nodiscard]] int length() const { return upright_ ? picture_.rows : picture_.cols; }

  [[nodiscard]] cv::Vec3i at(int line, int along) const {
    const int across = reversed_ ? count() - 1 - line : line;
    const int channel = picture_.channels() == 1 ? 0 : 1;
    const uchar* pixel = upright_ ? picture_.ptr(along, across) : picture_.ptr(across, along);
    return {pixel[0], pixel[channel], pixel[2 * channel]};
  }

  /// Pixels spread evenly along a line, or with a `shift` of 1 their neighbours.
  [[nodiscard]] LineSamples sample(int line, int shift = 0) const {
    LineSamples samples;
    for (int i = 0; i < line_samples; ++i) {
      samples[i] = at(line, (length() - 1) * (2 * i + 1) / (2 * line_samples) + shift);
    }
    return samples;
  }

 private:
  const cv::Mat& picture_;
  bool upright_;
  bool reversed_;
};

/// A colour, and how far noise moves a pixel from it.
struct FlatColour {
  cv::Vec3i colour;
  int tolerance = 0;

  [[nodiscard]] int strays(const LineSamples& samples) const {
    const auto strays = [&](const cv::Vec3i& pixel) { return colour_gap(pixel, colour) > tolerance; };
    return static_cast<int>(std::ranges::count_if(samples, strays));
  }
  [[nodiscard]] int mean_gap(const LineSamples& samples) const {
    int sum = 0;
    for (const cv::Vec3i& pixel : samples) sum += colour_gap(pixel, colour);
    return sum / line_samples;
  }
};

/// Noise is told by neighbouring pixels, so that a gradient does not pass for it.
FlatColour usual_colour(const LineSamples& samples, const LineSamples& beside) {
  constexpr int rounding = 3;  // levels
  std::array<int, line_samples> steps{};
  std::ranges::transform(samples, beside, steps.begin(), colour_gap);
  std::nth_element(steps.begin(), steps.begin() + line_samples / 2, steps.end());
  return {mean_of(samples), std::min(rounding + 2 * steps[line_samples / 2], noisiest)};
}

/// The first line from `first` on that is more than the ripples which JPEG leaves before an edge.
int pass_ripples(const SideLines& lines, const FlatColour& flat, int first) {
  constexpr int reach = 16;    // px: one block of colour
  constexpr int highest = 10;  // levels; ripples are lower than this, and than a third of their edge
  std::array<int, reach + 1> gaps{};
  for (int i = 0; i <= reach; ++i) gaps[i] = flat.mean_gap(lines.sample(first + i));
  const int least = std::min(std::ranges::max(gaps) / 3, flat.tolerance / 2 + highest);
  int line = 0;
  while (gaps[line] < least) ++line;
  // Colour is kept at half size, and so bleeds over the edge.
  const int bled = std::min(line + 2, reach);
  while (line < bled && 3 * gaps[line] < gaps[bled]) ++line;
  return first + line;
}

}  // namespace

bool Bar::is_black() const { return colour_gap(colour, {}) <= 20; }  // video's black is 16

bool Bar::matches(const Bar& other) const {
  return width > 0 && other.width > 0 && colour_gap(colour, other.colour) <= 6;
}

Bar measure_bar(const cv::Mat& picture, Side side) {
  constexpr int most_strays = 2;  // samples: noise, or the mouse's pointer
  constexpr int stride = 8;       // lines
  const SideLines lines(picture, side);
  const int most = lines.count() - line_samples;
  if (most <= 0 || lines.length() < line_samples) return {};
  const LineSamples outermost = lines.sample(0);
  if (FlatColour{mean_of(outermost), noisiest}.strays(outermost) > most_strays) return {};  // as on most frames
  const FlatColour flat = usual_colour(outermost, lines.sample(0, 1));
  const auto is_flat = [&](int line) { return line < most && flat.strays(lines.sample(line)) <= most_strays; };
  if (flat.strays(outermost) > most_strays) return {};

  int width = 0;
  while (is_flat(width + stride)) width += stride;
  while (is_flat(width)) ++width;
  if (width == most) return {};
  width = pass_ripples(lines, flat, width);
  const int strays = std::max(flat.strays(lines.sample(width)), flat.strays(lines.sample(width + 1)));
  return {width, flat.colour, 2 * strays >= line_samples};
}

}  // namespace mapsight::preprocess
