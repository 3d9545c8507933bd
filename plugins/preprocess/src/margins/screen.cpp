#include "margins/screen.hpp"

#include <algorithm>

#include "margins/bar.hpp"
#include "margins/missing_rows.hpp"

namespace mapsight::preprocess {

namespace {

constexpr double widest_notch = 0.1;  // of a screen's height

bool is_screen_shaped(cv::Size size, const ScreenOptions& options) {
  return !size.empty() && size.aspectRatio() >= options.aspect[0] && size.aspectRatio() <= options.aspect[1];
}

/// How much of a bar is margin. The game may be as flat and of the same colour, and so seem to widen one, or make one.
/// `height` is about the game's, and `painted` the share of that which it may have painted black.
int margin_of(const Bar& bar, const Bar& opposite, double painted, int height) {
  constexpr double plain_hud = 0.04;    // of the height: a panel is no plainer than this before its first icon
  constexpr double paint_slack = 0.02;  // of the height
  constexpr int rounding = 2;           // px
  const bool paired = bar.matches(opposite);
  const int shared = paired ? std::min(bar.width, opposite.width) : 0;
  const int excess = bar.width - shared;
  if (bar.is_black()) {
    // Between two clear edges only paint widens a bar. With less to go by, so may a notch or a night's backdrop.
    const double beyond_paint = 1.0 * excess / height - painted;
    const bool margin = paired && opposite.sharp ? std::abs(beyond_paint) > paint_slack : beyond_paint > widest_notch;
    return bar.sharp && margin ? bar.width : shared;
  }
  if (bar.sharp && (paired || excess > plain_hud * height)) return bar.width;
  return opposite.sharp || std::abs(bar.width - opposite.width) <= rounding ? shared : 0;
}

/// The columns between the margins of a picture that has none above or below. `height` is about the game's.
cv::Range columns_within(const cv::Mat& picture, int height, const ScreenOptions& options) {
  const Bar left = measure_bar(picture, Side::left);
  const Bar right = measure_bar(picture, Side::right);
  const auto margin = [&](const Bar& bar, const Bar& opposite, double painted) {
    // A phone with a notch, which is a long one, blacks out a narrow strip at that end alone.
    const bool notch =
        bar.is_black() && !bar.matches(opposite) && picture.cols > 1.9 * height && bar.width <= widest_notch * height;
    return notch ? bar.width : margin_of(bar, opposite, painted, height);
  };
  return {margin(left, right, options.painted.left), picture.cols - margin(right, left, options.painted.right)};
}

/// The picture without one layer of margins. It is empty if they meet.
cv::Rect within_margins(const cv::Mat& picture, const ScreenOptions& options) {
  Bar top = measure_bar(picture, Side::top);
  Bar bottom = measure_bar(picture, Side::bottom);
  const int missing = top.matches(bottom) ? 0 : missing_rows(picture);
  const cv::Range between(top.width, picture.rows - std::max(bottom.width, missing));
  if (between.start >= between.end) return {};
  int height = picture.rows - top.width - (top.matches(bottom) ? bottom.width : 0);
  if (top.is_black()) height += std::min(top.width, cvRound(options.painted.top * height));
  const cv::Range columns = columns_within(picture.rowRange(between), height, options);
  if (columns.start >= columns.end) return {};
  const bool has_sides = columns.size() < picture.cols;
  if (has_sides) {  // which hid how sharply the others end
    top = measure_bar(picture.colRange(columns), Side::top);
    bottom = measure_bar(picture.colRange(columns), Side::bottom);
  }

  const int above = margin_of(top, bottom, options.painted.top, height);
  int below = margin_of(bottom, top, options.painted.bottom, height);
  if (missing > 0) {
    // Flat rows at the bottom alone may be all that a half-written file has there. Its game is likeliest in the middle.
    const bool framed = has_sides && bottom.matches(measure_bar(picture, columns.start > 0 ? Side::left : Side::right));
    if (!framed && is_screen_shaped({columns.size(), picture.rows - 2 * above}, options)) below = above;
  }
  return {columns.start, above, columns.size(), picture.rows - above - below};
}

}  // namespace

cv::Rect find_screen(const cv::Mat& picture, const ScreenOptions& options) {
  constexpr int most_layers = 3;  // a desktop, a window's frame, and black bars in that
  cv::Rect screen({}, picture.size());
  cv::Rect rest = screen;
  for (int layer = 0; layer < most_layers; ++layer) {
    const cv::Rect inner = within_margins(picture(rest), options) + rest.tl();
    if (inner.empty() || inner == rest) break;
    rest = inner;
    if (is_screen_shaped(rest.size(), options)) screen = rest;
  }
  return screen;
}

}  // namespace mapsight::preprocess
