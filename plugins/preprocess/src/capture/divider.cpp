#include "capture/divider.hpp"

#include <algorithm>

// The thresholds in this file were tuned on the reference screenshots, altered as in tests/support/captures.hpp.
namespace mapsight::preprocess {
namespace {

constexpr double least_support = 0.8;   // a column of portraits has this much, and serves as well for orientation
constexpr double whole_support = 0.94;  // only the divider has this much

/// One column of a screen, as the change in light across it.
class EdgeColumn {
 public:
  EdgeColumn(const UprightPixels& screen, int x, int reach) : screen_(screen), x_(x), reach_(reach) {}

  [[nodiscard]] int step(int y) const { return screen_.light(x_ + reach_, y) - screen_.light(x_ - reach_, y); }

  /// The share of `count` rows, between two shares of the height, at which the light steps by `least`, whose sign says
  /// which way. It stops, with 0, once the share is sure to be under `needed`.
  [[nodiscard]] double support(double from, double to, int count, int least, double needed = 0) const {
    int misses = 0;
    for (int i = 0; i < count; ++i) {
      const int y = static_cast<int>(screen_.size().height * (from + (to - from) * (i + 0.5) / count));
      misses += step(y) * least >= least * least ? 0 : 1;
      if (misses > (1 - needed) * count) return 0;
    }
    return 1 - 1.0 * misses / count;
  }

  [[nodiscard]] int mean_step() const {
    constexpr int count = 16;
    int sum = 0;
    for (int i = 0; i < count; ++i) sum += step(screen_.size().height * (2 * i + 1) / (2 * count));
    return sum / count;
  }

 private:
  const UprightPixels& screen_;
  int x_;
  int reach_;
};

/// The scale at which the reference screen just fits.
double fitting_scale(cv::Size screen, const HudLayout& layout) {
  return std::min(screen.width / layout.reference.width, screen.height / layout.reference.height);
}

}  // namespace

double title_support(const UprightPixels& picture, int x, int y, double inset, int reach) {
  constexpr int samples = 32;
  constexpr int most_misses = 5;
  constexpr double length = 3.4;  // insets: further than the title's underline, and short of the icons
  if (y < reach || y + reach >= picture.size().height || x + length * inset >= picture.size().width) return 0;
  int rises = 0;
  int falls = 0;
  for (int i = 1; i <= samples; ++i) {
    const int along = x + static_cast<int>(length * inset * i / samples);
    const int step = picture.light(along, y + reach) - picture.light(along, y - reach);
    rises += step >= faint_edge ? 1 : 0;
    falls += step <= -faint_edge ? 1 : 0;
    if (i - std::max(rises, falls) > most_misses) return 0;
  }
  return 1.0 * std::max(rises, falls) / samples;
}

std::optional<Divider> find_divider(const UprightPixels& screen, const HudLayout& layout) {
  constexpr double nearest = 0.7;   // of the usual distance from the side
  constexpr double farthest = 2.4;  // a stretch and a notch together
  const auto [width, height] = screen.size();
  const double scale = height / layout.reference.height;
  const double gap = layout.divider.y / layout.reference.height;
  const int reach = std::max(1, cvRound(scale));
  const int first = std::max(reach, cvRound(nearest * layout.divider.x * fitting_scale(screen.size(), layout)));
  const int last = std::min(width / 3 - reach, cvRound(farthest * layout.divider.x * scale));
  if (width < height || !layout.is_plausible()) return std::nullopt;

  // Both ends are left out, since either may be the open one. Of equals the rightmost wins: a drawn line's far side.
  int best_x = 0;
  int best_way = 0;
  double best = least_support;
  for (int x = first; x <= last; ++x) {
    const EdgeColumn column(screen, x, reach);
    for (const int way : {faint_edge, -faint_edge}) {
      if (column.support(1.5 * gap, 1 - 1.5 * gap, 11, way, 0.7) == 0) continue;
      const double support = std::min(whole_support, column.support(1.5 * gap, 1 - 1.5 * gap, 64, way, best - 0.01));
      if (support >= best) std::tie(best_x, best_way, best) = std::tuple(x, way, support);
    }
  }
  if (best_way == 0) return std::nullopt;
  const EdgeColumn column(screen, best_x, reach);
  const int bold =
      best_way > 0 ? std::max(best_way, column.mean_step() / 3) : std::min(best_way, column.mean_step() / 3);
  Divider divider{.x = best_x,
                  .support = best,
                  .openness = column.support(1 - 0.8 * gap, 1, 16, bold) - column.support(0, 0.8 * gap, 16, bold)};
  // A tablet's HUD is as narrow as a squeezed screen's, but it is lower too.
  double best_title = 0;
  for (const double down : {fitting_scale(screen.size(), layout), scale}) {
    const double row = layout.divider.y * down;
    for (int y = cvFloor(0.94 * row) - 1; y < 1.03 * row + 1; ++y) {
      const double seen = title_support(screen, best_x, y, std::min<double>(best_x, layout.divider.x * scale), reach);
      if (seen > best_title) std::tie(divider.scale, best_title) = std::tuple(down, seen);
    }
  }
  return divider;
}

std::optional<Orientation> find_orientation(const cv::Mat3b& screen, const HudLayout& layout) {
  std::optional<Orientation> found;
  double best = 0;
  for (std::size_t i = 0; i < orientation_names.size(); ++i) {
    const auto orientation = static_cast<Orientation>(i);
    const std::optional<Divider> divider = find_divider(UprightPixels(screen, orientation), layout);
    // A picture is left as it came unless both edges say that it is turned.
    const bool as_it_came = orientation == Orientation::upright;
    if (!divider || !(as_it_came || (divider->scale && divider->openness > 0))) continue;
    const double merit = 1 + divider->openness + (divider->scale ? 0.5 : 0) + (as_it_came ? 0.25 : 0) +
                         (divider->support >= whole_support ? 0.5 : 0);
    if (merit > best) std::tie(found, best) = std::tuple(orientation, merit);
  }
  return found;
}

HudShape measure_hud(const cv::Mat3b& screen, const HudLayout& layout) {
  constexpr double tolerance = 0.03;
  constexpr double longest_phone = 2.4;  // screen heights
  const std::optional<Divider> divider = find_divider(UprightPixels(screen), layout);
  if (!divider) return {};
  if (divider->support < whole_support) return {Capture::Hud::partial};
  const bool in_place = divider->scale && divider->openness > 0;
  const double scale = divider->scale.value_or(fitting_scale(screen.size(), layout));
  const double stretch = divider->x / (layout.divider.x * scale);
  if (std::abs(stretch - 1) < tolerance) return {Capture::Hud::unstretched, 1, in_place};
  const double aspect = screen.size().aspectRatio() / stretch;
  const bool plausible = aspect > (1 - tolerance) * layout.reference.aspectRatio() && aspect < longest_phone;
  return {Capture::Hud::stretched, plausible ? stretch : 1, in_place};
}

}  // namespace mapsight::preprocess
