#pragma once

#include <mapsight/canvas.hpp>

/// The colours and symbols that charts and overlays share.
namespace mapsight::basefinder {

namespace ink {
inline constexpr Rgb paper{22, 26, 35};
inline constexpr Rgb wall{35, 41, 54};
inline constexpr Rgb contested{120, 126, 138};
inline constexpr Rgb unreachable{150, 44, 60};
inline constexpr Rgb left_out{112, 72, 160};
inline constexpr Rgb alarm{255, 110, 110};
inline constexpr Rgb text{232, 235, 240};
inline constexpr Rgb faint_text{140, 150, 168};
inline constexpr Rgb front{255, 255, 255};
inline constexpr Rgb choke{255, 226, 92};
inline constexpr Rgb passage{255, 84, 112};
inline constexpr Rgb lane{120, 255, 214};
inline constexpr Rgb path{255, 0, 0};
}  // namespace ink

Rgb base_colour(std::size_t base);

/// A disc with a letter or number on it.
void draw_badge(Canvas& canvas, cv::Point2d centre, const std::string& text, Rgb colour);

/// Plain text whose left end has its middle at `left`. Returns its width.
double draw_text(Canvas& canvas, cv::Point2d left, const std::string& text, Rgb colour);

}  // namespace mapsight::basefinder
