#include "grid/piece_finder.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/warp_kernels.hpp"

namespace mapsight::fit {
namespace {

constexpr int piece_reach = Rectified::margin - 1;  // px from a crossing

/// The change of colour at a corner of a pixel, in the channel that changes most.
cv::Point2f gradient_at(const cv::Mat1i& pixels, cv::Point corner) {
  const std::int32_t* upper = &pixels(corner.y - 1, corner.x);
  const std::int32_t* lower = &pixels(corner);
  cv::Point gradient;
  for (int c = 0; c < 3; ++c) {
    const int falling = channel_of(lower[0], c) - channel_of(upper[-1], c);
    const int rising = channel_of(upper[0], c) - channel_of(lower[-1], c);
    const cv::Point change(falling + rising, falling - rising);
    if (change.dot(change) > gradient.dot(gradient)) gradient = change;
  }
  return gradient;
}

/// Moves `centre` to where the normals of the outline round it meet, by a step of least squares weighted by contrast.
/// Returns how radial they were: 1 round a disc, and far less in the gap between four discs.
float centre_outline(std::span<const std::pair<cv::Point2f, cv::Point2f>> gradients, cv::Point2f& centre) {
  constexpr float innermost = 3;     // px; nearer lie highlights and numbers
  constexpr float outermost = 6.7F;  // px; farther lie the neighbours
  cv::Matx22f normal = cv::Matx22f::eye();
  cv::Vec2f moment;
  float all = 1;
  float astray = 0;
  for (const auto& [place, gradient] : gradients) {
    const cv::Point2f from = place - centre;
    const float square = from.dot(from);
    if (square < innermost * innermost || square > outermost * outermost) continue;
    const cv::Vec2f tangent(-gradient.y, gradient.x);
    const float miss = tangent.dot(from);
    const float energy = gradient.dot(gradient);
    // The lattice's own lines run out from under a piece, and so say little against it.
    const bool on_line = std::abs(place.x) <= 1 ? gradient.x * gradient.x > 0.9F * energy
                                                : std::abs(place.y) <= 1 && gradient.y * gradient.y > 0.9F * energy;
    const float weight = on_line ? 0.2F : 1;
    all += weight * energy;
    astray += weight * miss * miss / square;
    if (3 * miss * miss > square * energy) continue;  // over 35 degrees from radial
    normal += tangent * tangent.t();
    moment += tangent * miss;
  }
  const cv::Vec2f step = normal.inv() * moment;
  centre += cv::Point2f(std::clamp(step[0], -2.0F, 2.0F), std::clamp(step[1], -2.0F, 2.0F));
  return 1 - 2 * astray / all;
}

}  // namespace

PieceFinder::PieceFinder(const Rectified& rectified) : rectified_(rectified), diagonality_(rectified.pixels.size()) {
  constexpr float noise = 600;  // squared grey levels, over nine corners
  const cv::Mat1i& pixels = rectified.pixels;
  const int width = pixels.cols;
  cv::Mat1f differences(3, width);  // of the last three rows of corners
  cv::Mat1f sums(3, width);
  const auto box = [width](const float* rows, int x) {
    const auto column = [&](int i) { return rows[i] + rows[width + i] + rows[2 * width + i]; };
    return column(x - 2) + column(x - 1) + column(x);
  };
  for (int y = 1; y < pixels.rows; ++y) {
    diagonal_row(pixels[y - 1], pixels[y], width, differences[y % 3], sums[y % 3]);
    if (y < 3) continue;
    float* __restrict row = diagonality_[y - 1];
    const float* difference = differences[0];
    const float* sum = sums[0];
    for (int x = 2; x < width; ++x) row[x] = box(difference, x) / (box(sum, x) + noise);
  }
}

/// The mean of the two worst diagonals, since one may be lost in a shadow or a neighbour.
float PieceFinder::squareness(cv::Point centre) const {
  constexpr int out = Rectified::pitch / 3;
  const auto [a, b] =
      std::minmax({diagonality_(centre.y - out, centre.x - out), diagonality_(centre.y + out, centre.x + out)});
  const auto [c, d] =
      std::minmax({-diagonality_(centre.y - out, centre.x + out), -diagonality_(centre.y + out, centre.x - out)});
  return (std::max(std::min(a, c), 0.0F) + std::min({std::max(a, c), b, d})) / 2;
}

PieceReading PieceFinder::read(cv::Point crossing) const {
  constexpr int stray = 2;  // px; pieces are laid by hand, and stand above the board
  const cv::Point origin = rectified_.at(crossing);
  float best = 0;
  cv::Point2f centre;
  for (int y = -stray; y <= stray; ++y) {
    for (int x = -stray + (y & 1); x <= stray; x += 2) {
      if (const float value = squareness(origin + cv::Point(x, y)); value > best) {
        best = value;
        centre = cv::Point(x, y);
      }
    }
  }
  constexpr float hopeless = 0.3F;
  if (best < hopeless) return {};

  std::array<std::pair<cv::Point2f, cv::Point2f>, (2 * piece_reach + 1) * (2 * piece_reach + 1)> gradients;
  std::size_t count = 0;
  for (int y = -piece_reach; y <= piece_reach; ++y) {
    for (int x = -piece_reach + (y & 1); x <= piece_reach; x += 2) {  // every other corner is enough
      gradients[count++] = {cv::Point(x, y), gradient_at(rectified_.pixels, origin + cv::Point(x, y))};
    }
  }
  centre_outline(std::span(gradients).first(count), centre);
  const float radial = centre_outline(std::span(gradients).first(count), centre);
  constexpr float radial_excess = 0.15F;  // what a piece must show of this, over its squareness
  return {std::min(best, radial - radial_excess), centre / Rectified::pitch};
}

}  // namespace mapsight::fit
