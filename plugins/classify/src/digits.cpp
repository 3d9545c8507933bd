#include "digits.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>

namespace mapsight::classify {
namespace {

constexpr int padded_columns = Glyph::columns + 2;
constexpr int padded_rows = Glyph::rows + 2;

/// Sums a row of dots at a time, so that the loop vectorises without reordering a float sum.
float dot_product(const Glyph::Dots& a, const Glyph::Dots& b) {
  std::array<float, padded_columns> sums{};
  for (std::size_t row = 0; row < a.size(); row += padded_columns) {
    for (std::size_t i = 0; i < padded_columns; ++i) sums[i] += a[row + i] * b[row + i];
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

/// The length of the dots once their mean is taken away.
float spread_of(const Glyph::Dots& dots) {
  static const Glyph::Dots ones = [] {
    Glyph::Dots all;
    all.fill(1);
    return all;
  }();
  const float sum = dot_product(dots, ones);
  return std::sqrt(std::max(0.0F, dot_product(dots, dots) - sum * sum / static_cast<float>(dots.size())));
}

/// The channel at every half dot of `box` and of `around` dots on each side. It is squared, so that white ink
/// outweighs what shows through its plate. Outside the picture it is 0.
cv::Mat1f sample_half_dots(const cv::Mat3b& picture, Channel channel, cv::Rect2d box, int around) {
  const cv::Point2d step(box.width / (2 * Glyph::columns), box.height / (2 * Glyph::rows));
  cv::Mat1f halves(2 * (Glyph::rows + 2 * around), 2 * (Glyph::columns + 2 * around));
  for (int j = 0; j < halves.rows; ++j) {
    const int y = cvRound(box.y + (j + 0.5 - 2 * around) * step.y);
    for (int i = 0; i < halves.cols; ++i) {
      const cv::Point pixel(cvRound(box.x + (i + 0.5 - 2 * around) * step.x), y);
      const float level = holds(picture, pixel) ? static_cast<float>(channel(picture(pixel))) : 0;
      halves(j, i) = level * level / 255;
    }
  }
  return halves;
}

Glyph::Dots dots_at(const cv::Mat1f& halves, cv::Point corner) {
  Glyph::Dots dots;
  for (int j = 0; j < padded_rows; ++j) {
    const float* upper = halves[corner.y + 2 * j] + corner.x;
    const float* lower = upper + halves.cols;
    for (std::ptrdiff_t i = 0; i < padded_columns; ++i) {
      dots[std::ptrdiff_t{padded_columns} * j + i] = upper[2 * i] + upper[2 * i + 1] + lower[2 * i] + lower[2 * i + 1];
    }
  }
  return dots;
}

}  // namespace

std::optional<Glyph> read_glyph(std::string name, std::string_view drawing) {
  Glyph glyph{std::move(name)};
  std::istringstream words{std::string(drawing)};
  int row = 0;
  for (std::string word; words >> word;) {
    if (++row > Glyph::rows || word.size() != Glyph::columns || word.find_first_not_of("#+.") != std::string::npos) {
      return std::nullopt;
    }
    for (int i = 0; i < Glyph::columns; ++i) {
      glyph.dots[row * padded_columns + i + 1] = static_cast<float>(std::string_view(".+#").find(word[i]));
    }
  }
  const float spread = spread_of(glyph.dots);
  if (row < Glyph::rows || spread == 0) return std::nullopt;
  const float mean = std::accumulate(glyph.dots.begin(), glyph.dots.end(), 0.0F) / glyph.dots.size();
  for (float& dot : glyph.dots) dot = (dot - mean) / spread;
  return glyph;
}

GlyphMatch match_glyph(const cv::Mat3b& picture, Channel channel, cv::Rect2d box, int slack,
                       std::span<const Glyph> glyphs) {
  constexpr float noise = 100;  // a spread of under 3 levels a pixel; keeps flat ground from correlating
  const cv::Mat1f halves = sample_half_dots(picture, channel, box, slack + 1);
  std::vector<float> scores(glyphs.size(), 0);
  for (int y = 0; y <= 4 * slack; ++y) {
    for (int x = 0; x <= 4 * slack; ++x) {
      const Glyph::Dots dots = dots_at(halves, {x, y});
      const float spread = spread_of(dots) + noise;
      for (std::size_t i = 0; i < glyphs.size(); ++i) {
        scores[i] = std::max(scores[i], dot_product(dots, glyphs[i].dots) / spread);
      }
    }
  }
  if (glyphs.empty()) return {};
  const auto best = std::ranges::max_element(scores);
  const float correlation = std::exchange(*best, 0);
  return {&glyphs[best - scores.begin()], correlation, correlation - std::ranges::max(scores)};
}

}  // namespace mapsight::classify
