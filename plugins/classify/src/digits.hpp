#pragma once

#include <span>

#include "sampling.hpp"

namespace mapsight::classify {

/// A character as a small bitmap, scaled so that its dot product with a patch is their covariance.
struct Glyph {
  static constexpr int columns = 6;
  static constexpr int rows = 10;
  /// With a border of one dot, which is ground.
  using Dots = std::array<float, static_cast<std::size_t>(columns + 2) * (rows + 2)>;

  std::string name;
  Dots dots{};  ///< of mean 0 and length 1
};

/// From `rows` words of `columns` marks each, "#" ink, "+" half ink and "." ground. Empty for any other text, or one
/// with no ink.
std::optional<Glyph> read_glyph(std::string name, std::string_view drawing);

struct GlyphMatch {
  const Glyph* glyph = nullptr;
  double correlation = 0;
  double lead = 0;  ///< over the best of the other glyphs
};

/// The glyph that correlates best with the light marks in `box`, or up to `slack` dots away from it.
GlyphMatch match_glyph(const cv::Mat3b& picture, Channel channel, cv::Rect2d box, int slack,
                       std::span<const Glyph> glyphs);

}  // namespace mapsight::classify
