#include "capture/tone.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <opencv2/core.hpp>

#include "capture/curve_kernel.hpp"

// The thresholds in this file were tuned on the reference screenshots, altered as in tests/support/captures.hpp.
namespace mapsight::preprocess {
namespace {

constexpr double full_level = 255;
const cv::Vec3d luma_weights(0.114, 0.587, 0.299);

using Histogram = std::array<int, 256>;

/// How far from one end of a histogram its outliers end.
int past_outliers(auto first, auto last) {
  constexpr int outliers = 12;  // samples
  int distance = 0;
  for (int sum = *first; sum < outliers && ++first != last; sum += *first) ++distance;
  return distance;
}

/// Calls `visit` on a `side` x `side` lattice of an area's pixels, but for those outside the picture.
void visit_icon(const cv::Mat3b& picture, const cv::Rect2d& area, int side, auto visit) {
  for (int j = 0; j < side; ++j) {
    for (int i = 0; i < side; ++i) {
      const cv::Point pixel(cvFloor(area.x + area.width * (i + 0.5) / side),
                            cvFloor(area.y + area.height * (j + 0.5) / side));
      if (cv::Rect({}, picture.size()).contains(pixel)) visit(picture(pixel));
    }
  }
}

/// With primaries from 0 to 1 between black and white.
cv::Vec3d between_levels(const cv::Vec3d& bgr, const Tone& tone) {
  const cv::Vec3d above = bgr - tone.black;
  const cv::Vec3d range = tone.white - tone.black;
  return {above[0] / range[0], above[1] / range[1], above[2] / range[2]};
}

double chroma_of(const cv::Vec3d& bgr) {
  return std::max({bgr[0], bgr[1], bgr[2]}) - std::min({bgr[0], bgr[1], bgr[2]});
}

/// The shift, in px, that lays the icons on the most colour. An icon reaches somewhat beyond the area that is measured.
double most_colourful_shift(const cv::Mat3b& picture, std::span<const Icon> icons, double slack, const Tone& levels) {
  constexpr int steps = 8;  // each way
  double best = 0;
  double best_chroma = 0;
  for (int step = -steps; step <= steps; ++step) {
    const double shift = slack * step / steps;
    double chroma = 0;
    for (const Icon& icon : icons) {
      const cv::Rect2d& area = icon.area;
      visit_icon(picture, {area.x + shift - area.width / 3, area.y, area.width * 5 / 3, area.height}, 5,
                 [&](const cv::Vec3b& bgr) { chroma += chroma_of(between_levels(bgr, levels)); });
    }
    if (chroma > best_chroma) std::tie(best, best_chroma) = std::tuple(shift, chroma);
  }
  return best;
}

/// Unlike a mean, a median is the same whether it is taken before a tone curve or after it.
cv::Vec3d median_colour(const cv::Mat3b& picture, const cv::Rect2d& area) {
  std::array<std::vector<uchar>, 3> primaries;
  visit_icon(picture, area, 9, [&](const cv::Vec3b& bgr) {
    for (int c = 0; c < 3; ++c) primaries[c].push_back(bgr[c]);
  });
  cv::Vec3d median;
  for (int c = 0; c < 3 && !primaries[c].empty(); ++c) {
    const auto middle = primaries[c].begin() + std::ssize(primaries[c]) / 2;
    std::ranges::nth_element(primaries[c], middle);
    median[c] = *middle;
  }
  return median;
}

/// One primary of one icon, from 0 to 1: as a tone makes it before its gain, and as it was seen between its levels.
struct Shade {
  double toned = 0;
  double seen = 0;
};

std::vector<Shade> shades_of(std::span<const Icon> icons, std::span<const cv::Vec3d> seen, const Tone& tone) {
  std::vector<Shade> shades;
  shades.reserve(3 * icons.size());
  for (std::size_t i = 0; i < icons.size(); ++i) {
    const cv::Vec3d colour = icons[i].bgr / full_level;
    const double grey = colour.dot(luma_weights);
    for (int c = 0; c < 3; ++c)
      shades.push_back(
          {std::pow(std::lerp(grey, colour[c], tone.saturation), tone.gamma), seen[i][tone.swapped ? 2 - c : c]});
  }
  return shades;
}

/// The root mean square, in levels, by which the shades differ from what was seen.
double misfit(std::span<const Shade> shades, double gain) {
  double squares = 0;
  for (const auto& [toned, seen] : shades) squares += std::pow(std::min(1.0, gain * toned) - seen, 2);
  return full_level * std::sqrt(squares / static_cast<double>(shades.size()));
}

double misfit(std::span<const Icon> icons, std::span<const cv::Vec3d> seen, const Tone& tone) {
  return misfit(shades_of(icons, seen, tone), tone.gain);
}

/// The best of a grid of tones, with the simpler one preferred.
Tone best_curve(std::span<const Icon> icons, std::span<const cv::Vec3d> seen, Tone tone) {
  Tone best = tone;
  double least = full_level;
  for (const double saturation : {1.0, 0.9, 0.8, 0.7, 0.6, 0.5}) {
    for (int step = -12; step <= 12; ++step) {
      std::tie(tone.saturation, tone.gamma) = std::tuple(saturation, std::exp(0.05 * step));
      const std::vector<Shade> shades = shades_of(icons, seen, tone);
      for (const double gain : {1.0, 1.15, 1.3, 1.5}) {
        tone.gain = gain;
        const double cost = misfit(shades, gain) + 8 * (gain - 1) + 4 * (1 - saturation);
        if (cost < least) std::tie(best, least) = std::tuple(tone, cost);
      }
    }
  }
  return best;
}

}  // namespace

Tone measure_levels(const cv::Mat3b& screen) {
  constexpr int rows = 180;
  constexpr int row_stride = 67;  // coprime with that, so that any first few rows are spread over the screen
  constexpr int title_row = 7;    // comes first, since it has lettering
  constexpr int near_black = 32;  // levels
  constexpr int near_white = 236;
  const int step = std::max(1, screen.rows / 360);
  std::array<Histogram, 3> counts{};
  Tone tone;
  for (int i = 0; i < rows; ++i) {
    const cv::Vec3b* row = screen[(title_row + i * row_stride) % rows * screen.rows / rows];
    for (int x = 0; x < screen.cols; x += step) {
      for (int c = 0; c < 3; ++c) ++counts[c][row[x][c]];
    }
    for (int c = 0; c < 3; ++c) {
      tone.black[c] = past_outliers(counts[c].begin(), counts[c].end());
      tone.white[c] = full_level - past_outliers(counts[c].rbegin(), counts[c].rend());
    }
    // More rows can only widen the range.
    const bool black = std::ranges::min(tone.black.val) <= near_black;
    if (black) tone.black = {};
    if (black && std::ranges::min(tone.white.val) >= near_white) return {};
  }
  return tone;
}

std::optional<Tone> fit_icons(const cv::Mat3b& picture, std::span<const Icon> icons, double slack, const Tone& levels) {
  constexpr double least_chroma = 0.12;
  constexpr double harmless = 12;  // levels of misfit; JPEG and wide-gamut phones give up to this much
  constexpr double explained = 9;
  const double shift = most_colourful_shift(picture, icons, slack, levels);
  std::vector<cv::Vec3d> seen;
  for (const Icon& icon : icons) {
    seen.push_back(between_levels(median_colour(picture, icon.area + cv::Point2d(shift, 0)), levels));
    if (chroma_of(seen.back()) < least_chroma) return std::nullopt;
  }
  if (icons.empty()) return std::nullopt;
  Tone swapped = levels;
  swapped.swapped = true;
  const Tone& plain = misfit(icons, seen, swapped) < misfit(icons, seen, levels) ? swapped : levels;
  if (misfit(icons, seen, plain) <= harmless) return plain;
  const Tone curved = best_curve(icons, seen, plain);
  return misfit(icons, seen, curved) <= explained ? std::optional(curved) : std::nullopt;
}

cv::Mat3b undo_tone(const cv::Mat3b& picture, const Tone& tone) {
  if (tone == Tone{}) return picture;
  Curves table{};
  for (int level = 0; level <= full_level; ++level) {
    const cv::Vec3d seen = between_levels(cv::Vec3d::all(level), tone) / tone.gain;
    for (int c = 0; c < 3; ++c) {
      table[c][level] = cv::saturate_cast<uchar>(full_level * std::pow(std::max(seen[c], 0.0), 1 / tone.gamma));
    }
  }
  const cv::Matx33d to_grey = cv::Vec3d::all(1) * luma_weights.t();
  const cv::Matx33d unswap = tone.swapped ? cv::Matx33d(0, 0, 1, 0, 1, 0, 1, 0, 0) : cv::Matx33d::eye();
  const cv::Matx33f mix = (to_grey + (cv::Matx33d::eye() - to_grey) * (1 / tone.saturation)) * unswap;
  const bool mixes = tone.saturation != 1 || tone.swapped;
  cv::Mat3b undone(picture.size());
  cv::Mat3b curved(1, picture.cols);  // a second whole picture would cost more in fresh memory than in work
  for (int y = 0; y < picture.rows; ++y) {
    apply_curves(table, picture.ptr(y), picture.cols, mixes ? curved.data : undone.ptr(y));
    if (mixes) cv::transform(curved, undone.row(y), mix);
  }
  return undone;
}

}  // namespace mapsight::preprocess
