#include "capture/window.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "capture/run_kernel.hpp"

// The thresholds in this file were tuned on the reference screenshots, altered as in tests/support/captures.hpp.
namespace mapsight::preprocess {
namespace {

constexpr double least_side = 0.4;        // of a side's length must show; a dark game may lie on a dark desktop
constexpr double tallest_window = 0.985;  // of the picture

/// An upright edge along which the light steps one way.
struct LongEdge {
  int x = 0;
  int way = 0;  ///< 1 or -1
  cv::Range rows;
};

/// The edges that run unbroken for a fifth of the picture's height, to within the rows between samples.
std::vector<LongEdge> long_edges(const cv::Mat3b& picture) {
  constexpr int samples = 48;
  constexpr int shortest = samples / 5;
  const auto [width, height] = picture.size();
  const auto row_of = [rows = height](int sample) { return rows * (2 * sample + 1) / (2 * samples); };
  std::vector<LongEdge> edges;
  std::vector<std::int16_t> runs(width);
  const std::vector<uchar> blank(3 * static_cast<std::size_t>(width));  // a last row, which ends every run
  for (int sample = 0; sample <= samples; ++sample) {
    const uchar* row = sample < samples ? picture.ptr(row_of(sample)) : blank.data();
    for (const auto [x, rows] : lengthen_runs(row, faint_edge, shortest, runs)) {
      edges.push_back({x, rows > 0 ? 1 : -1, {row_of(sample - std::abs(rows)), row_of(sample - 1)}});
    }
  }
  return edges;
}

/// The last row of an edge, going up or down from `y`: that with the most steps, less twice the misses, before it.
int edge_end(const UprightPixels& picture, const LongEdge& edge, int y, int down) {
  constexpr int lost = 24;
  int end = y;
  for (int sum = 0, best = 0; y >= 0 && y < picture.size().height && sum > best - lost; y += down) {
    sum += (picture.light(edge.x + 1, y) - picture.light(edge.x - 1, y)) * edge.way >= faint_edge ? 1 : -2;
    if (sum > best) end = y;
    best = std::max(best, sum);
  }
  return end;
}

/// A side of the screen: the line between two pixels.
struct WindowSide {
  int at = 0;
  double support = 0;  ///< the share of it at which the light changes; all of the picture's own side
};

/// Measures the lines that cross one axis of a picture, over a span of the other.
class SideFinder {
 public:
  /// `inward` is the way, 1 or -1, from such a line into the screen.
  SideFinder(const UprightPixels& picture, bool upright, cv::Range span, int inward)
      : picture_(picture),
        upright_(upright),
        inward_(inward),
        count_(upright ? picture.size().width : picture.size().height) {
    for (int i = 0; i < samples; ++i) places_[i] = span.start + span.size() * (2 * i + 1) / (2 * samples);
  }

  /// A change counts only if it stands well above those just inside the line. So neither noise nor dithering is a
  /// side, nor is a thin line or a desktop's clutter. It stops, with 0, once the share is sure to be under `needed`.
  [[nodiscard]] double support(int at, double needed) const {
    constexpr double above_grain = 2;  // tuned on the reference screenshots, dithered and on drawn desktops
    if (at <= 0 || at >= count_) return at == 0 || at == count_ ? 1 : 0;
    for (int i = 0, misses = 0; i < samples; ++i) {
      misses += static_cast<int>(step_across(at, i) < faint_edge);
      if (samples - misses < needed * samples) return 0;
    }
    const auto mean = [](const Steps& steps) { return std::accumulate(steps.begin(), steps.end(), 0.0) / samples; };
    const double grain = std::min(mean(steps_across(at + 2 * inward_)), mean(steps_across(at + 3 * inward_)));
    const double least = std::max<double>(faint_edge, above_grain * grain);
    return 1.0 * std::ranges::count_if(steps_across(at), [&](int step) { return step >= least; }) / samples;
  }

  /// The best line within `reach` of a guess.
  [[nodiscard]] WindowSide best_near(double guess, double reach) const {
    constexpr double hopeless = least_side / 2;  // outdoes no line that would do, however near the guess it is
    WindowSide best;
    double best_merit = 0;
    for (int at = cvRound(guess - reach); at <= cvRound(guess + reach); ++at) {
      const double seen = support(at, std::max(hopeless, best_merit));
      if (seen <= best_merit) continue;
      const double merit = seen - std::abs(at - guess) / reach / 8;
      if (merit > best_merit) std::tie(best, best_merit) = std::tuple(WindowSide{at, seen}, merit);
    }
    return best;
  }

 private:
  static constexpr int samples = 48;
  using Steps = std::array<int, samples>;

  [[nodiscard]] int step_across(int at, int sample) const {
    const int along = places_[sample];
    return std::abs(upright_ ? picture_.light(at, along) - picture_.light(at - 1, along)
                             : picture_.light(along, at) - picture_.light(along, at - 1));
  }

  [[nodiscard]] Steps steps_across(int line) const {
    Steps steps{};
    for (int i = 0; i < samples; ++i) steps[i] = step_across(std::clamp(line, 1, count_ - 1), i);
    return steps;
  }

  const UprightPixels& picture_;
  bool upright_;
  std::array<int, samples> places_{};  // along a line
  int inward_;
  int count_;
};

/// At the reference screen's shape if anything shows there, and otherwise the first clear edge: the game draws none.
WindowSide right_side(const SideFinder& finder, int left, int height, const HudLayout& layout) {
  constexpr double clear = 0.8;
  constexpr std::array aspects{1.3, 2.4};
  const WindowSide usual = finder.best_near(left + layout.reference.aspectRatio() * height, 0.015 * height);
  if (usual.support >= 0.5) return usual;
  for (int x = left + cvRound(aspects[0] * height); x < left + aspects[1] * height; ++x) {
    if (const double seen = finder.support(x, clear); seen >= clear) return {x, seen};
  }
  return usual;
}

struct Window {
  cv::Rect area;
  double support = 0;  ///< the mean of its sides'; 0 for no window
};

/// The screen whose divider is at `x`, from the title bar's edge to the bottom over the rows `divider`.
Window window_round(const UprightPixels& picture, int x, cv::Range divider, const HudLayout& layout) {
  const cv::Point2d place = layout.divider / layout.reference.height;  // in screen heights
  const int end = divider.end;
  const double height = divider.size() / (1 - place.y);
  if (end - height < -0.02 * height) return {};
  const cv::Range rows(std::max(0, cvRound(end - height)), end);
  const WindowSide left = SideFinder(picture, true, rows, 1).best_near(x - place.x * height, 1 + 0.006 * height);
  if (left.support < least_side) return {};
  const cv::Range columns(left.at, std::min(picture.size().width, cvRound(left.at + 1.3 * height)));
  WindowSide top = SideFinder(picture, false, columns, 1).best_near(end - height, 0.008 * height);
  if (top.support < least_side) top = {rows.start, least_side};  // a window's title bar is often as dark as the game's
  const WindowSide bottom = SideFinder(picture, false, columns, -1).best_near(end, 0.012 * height);
  if (bottom.support < least_side || bottom.at <= top.at) return {};
  if (bottom.at - top.at > tallest_window * picture.size().height) return {};
  const WindowSide right =
      right_side(SideFinder(picture, true, {top.at, bottom.at}, -1), left.at, bottom.at - top.at, layout);
  if (right.support < least_side) return {};
  return {cv::Rect(cv::Point(left.at, top.at), cv::Point(right.at, bottom.at)),
          (left.support + right.support + top.support + bottom.support) / 4};
}

/// A screen for each level edge near the top of a long one that could be the title bar's.
std::vector<Window> windows_round(const UprightPixels& picture, const LongEdge& edge, const HudLayout& layout) {
  constexpr int shortest = 220;  // px; a smaller screen could not be read
  const int start = edge_end(picture, edge, edge.rows.start, -1);
  const int end = edge_end(picture, edge, edge.rows.end, 1) + 1;
  if (end - start < shortest) return {};
  const double scale = (end - start) / layout.reference.height;
  std::vector<Window> windows;
  // The divider may show through the title bar, up to the top of the screen.
  for (int y = start - 3; y < start + 1.3 * layout.divider.y * scale; ++y) {
    if (title_support(picture, edge.x, y, layout.divider.x * scale, 1) == 0) continue;
    windows.push_back(window_round(picture, edge.x, {y + 1, end}, layout));
  }
  return windows;
}

}  // namespace

std::optional<cv::Rect> find_window(const cv::Mat3b& picture, const HudLayout& layout) {
  constexpr double least_support = 0.65;
  constexpr std::size_t most_edges = 400;  // bounds the work on a picture of stripes
  if (!layout.is_plausible()) return std::nullopt;
  const UprightPixels pixels(picture);
  std::vector<LongEdge> edges = long_edges(picture);
  std::ranges::stable_sort(edges, std::greater{}, [](const LongEdge& edge) { return edge.rows.size(); });
  edges.resize(std::min(edges.size(), most_edges));
  Window best;
  for (const LongEdge& edge : edges) {
    for (const Window& window : windows_round(pixels, edge, layout)) {
      if (window.support < least_support) continue;
      const bool better = window.support * window.area.height > best.support * best.area.height;
      const HudShape shape = better ? measure_hud(picture(window.area), layout) : HudShape{};
      if (shape.in_place && shape.hud == Capture::Hud::unstretched) best = window;
    }
  }
  return best.support > 0 ? std::optional(best.area) : std::nullopt;
}

}  // namespace mapsight::preprocess
