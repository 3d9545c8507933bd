#include "lattice/torn_rows.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "lattice/line_kernel.hpp"

// The thresholds in this file were tuned on the reference screenshots, whole and torn at random.
namespace mapsight::fit {
namespace {

// Shares of the board's width.
constexpr float missing_line = 0.2F;
constexpr float present_line = 0.45F;
/// A line off the lattice proves a tear if it is this long, by how many of the two lattice lines beside it are missing.
constexpr std::array stray_lines{0.8F, 0.6F, 0.4F};
constexpr float unknown_line = -1;

/// For each y, the share of the board's width along which a thin dark line runs, or `unknown_line` if little is in
/// sight.
std::vector<float> line_shares(const lines::Seams& seams, const TiltedCamera& camera, const Sides<Border>& borders) {
  constexpr int least_response = 64;
  constexpr int least_depth = 4 * lines::Strips::level_unit;  // on a flat notice, a far fainter line has that response
  constexpr int fewest_strips = 8;
  const cv::Size2d icons(0.4, 0.26);  // of the picture: a row of the HUD's icons at the top left would pass for a line
  const lines::Strips& strips = seams.rows;
  const cv::Vec2d middle = middle_of(seams);
  const auto strip_at = [&](const Border& border, int y, int fallback) {
    if (!border.line) return fallback;
    const double x = camera.place(column_lines, *border.line, y - middle[1]) + middle[0];
    return std::clamp(cvRound(x / strips.thickness), 0, strips.count());
  };
  const int height = strips.length();
  LineCounts counts(height);
  for (int y = 0; y < height; ++y) {
    const int past_icons = y < icons.height * height ? cvRound(icons.width * strips.count()) : 0;
    counts.first[y] = std::max(past_icons, strip_at(borders.left, y, 0));
    counts.last[y] = strip_at(borders.right, y, strips.count());
  }
  count_lines(strips, least_response, least_depth, counts);
  std::vector<float> shares(height, unknown_line);
  for (int y = 0; y < height; ++y) {
    if (counts.in_sight[y] >= fewest_strips) shares[y] = static_cast<float>(counts.lined[y]) / counts.in_sight[y];
  }
  return shares;
}

/// By the number of a lattice line, how much of it shows.
class LatticeLines {
 public:
  void add(int line, float share) { shares_[line] = std::max(at(line), share); }

  [[nodiscard]] bool present(int line) const { return at(line) >= present_line; }
  [[nodiscard]] bool missing(int line) const { return at(line) != unknown_line && at(line) < missing_line; }

  /// Two parts that are half a tile apart fit tiles of half the height, of whose lines each shows every other one.
  [[nodiscard]] bool alternate() const {
    return std::ranges::any_of(shares_, [&](const auto& entry) {
      const int line = entry.first;
      return present(line) && missing(line + 1) && present(line + 2) && missing(line + 3) && present(line + 4);
    });
  }

 private:
  [[nodiscard]] float at(int line) const { return shares_.contains(line) ? shares_.at(line) : unknown_line; }

  std::map<int, float> shares_;
};

}  // namespace

bool rows_are_torn(const lines::Seams& seams, const TiltedCamera& camera, const Sides<Border>& borders) {
  constexpr double on_line = 0.04;  // tiles
  constexpr double off_line = 0.09;
  constexpr double base = 0.4;       // tiles below the bottom border, whose slab has lines of its own
  constexpr int farthest = 2;        // tiles beyond a border; a backdrop may have level lines
  constexpr double top_bars = 0.18;  // of the height: the HUD has level lines of its own
  constexpr double bottom_bars = 0.12;
  const std::vector<float> shares = line_shares(seams, camera, borders);
  const int height = seams.rows.length();
  const auto row_at = [&](int y) { return camera.line_at(row_lines, y - middle_of(seams)[row_lines], 0); };

  LatticeLines lines;
  for (int y = 0; y < height; ++y) {
    const double row = row_at(y);
    if (std::abs(row - cvRound(row)) <= on_line) lines.add(cvRound(row), shares[y]);
  }
  for (int y = cvCeil(top_bars * height); y < (1 - bottom_bars) * height; ++y) {
    if (shares[y] < stray_lines.back()) continue;
    const double row = row_at(y);
    if (std::abs(row - cvRound(row)) < off_line) continue;
    const int above = cvFloor(row);
    const int beyond =
        std::max({0, borders.top.line.value_or(above) - above, above + 1 - borders.bottom.line.value_or(above + 1)});
    if (beyond > farthest || (row - above < base && lines.present(above))) continue;
    // Beyond a border no line is missed, but the tear itself may have made that border.
    const int missed = static_cast<int>(lines.missing(above)) + static_cast<int>(lines.missing(above + 1));
    if (shares[y] >= stray_lines[beyond > 0 ? std::min(missed, 1) : missed]) return true;
  }
  return lines.alternate();
}

}  // namespace mapsight::fit
