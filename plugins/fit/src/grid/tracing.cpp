#include "grid/tracing.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "grid/grow.hpp"

namespace mapsight::fit {
namespace {

/// Calls `visit(colour)` for each pixel from one point up to another, or for 64 of them.
void walk(const cv::Mat3b& picture, cv::Point from, cv::Point to, const auto& visit) {
  constexpr int bits = 10;
  const int count = std::clamp(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)), 1, 64);
  const cv::Point step = (to - from) * (1 << bits) / count;
  for (int i = 0; i < count; ++i) visit(picture(from.y + i * step.y / (1 << bits), from.x + i * step.x / (1 << bits)));
}

int distance(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

cv::Mat3b thumbnail_of(const cv::Mat3b& picture) {
  cv::Mat3b thumbnail;
  cv::resize(picture, thumbnail, {32, 32}, 0, 0, cv::INTER_NEAREST);
  return thumbnail;
}

}  // namespace

Tracing::Tracing(const cv::Mat3b& picture, std::span<const lines::Grid> grids)
    : size_(picture.size()), thumbnail_(thumbnail_of(picture)) {
  // A larger and clearer grid is the board, or the whole of it.
  const auto outdoes = [](const lines::Grid& one, const lines::Grid& other) {
    const auto area_of = [](const lines::Grid& grid) {
      const auto [a, b, c, d] = corners_of(grid.homography, grid.extent);
      return std::abs((c - a).cross(d - b));
    };
    return area_of(one) > 0.8 * area_of(other) &&
           one.inside(one.extent).mean() > other.inside(other.extent).mean() + 0.1;
  };
  for (const lines::Grid& grid : grids) {
    if (std::min(grid.extent[0].cells(), grid.extent[1].cells()) >= 2 &&
        std::ranges::none_of(grids, [&](const lines::Grid& other) { return outdoes(other, grid); }))
      trace(picture, grid.homography, widened(grid.extent, 1));
  }
}

void Tracing::trace(const cv::Mat3b& picture, const cv::Matx33d& homography, const lines::Extent& cells) {
  constexpr double inset = 0.12;  // cells
  constexpr int noise = 8;        // levels
  const cv::Rect2d whole(0, 0, size_.width - 1, size_.height - 1);
  for (int axis = 0; axis < 2; ++axis) {
    const auto first_group = static_cast<int>(group_sizes_.size());
    const lines::Span along = cells[1 - axis];
    const lines::Span across = cells[axis];
    group_sizes_.resize(first_group + across.cells() + along.cells());
    for (int k = 0; k < across.cells() * along.cells(); ++k) {
      const cv::Point place(k / along.cells(), k % along.cells());
      const auto point = [&](double share) {
        return project(homography, lines::on_line(axis, across.first + place.x + inset, along.first + place.y + share));
      };
      const auto [from, to] = std::pair(point(-inset), point(1 - inset));
      if (!whole.contains(from) || !whole.contains(to)) continue;
      Stroke stroke{from, to, {first_group + place.x, first_group + across.cells() + place.y}};
      int contrast = 0;
      walk(picture, stroke.from, stroke.to, [&](const cv::Vec3b& colour) {
        contrast = std::max(contrast, distance(colour, picture(stroke.from)));
        colours_.push_back(colour);
      });
      stroke.tolerance = noise + contrast / 4;
      for (const int group : stroke.groups) ++group_sizes_[group];
      strokes_.push_back(stroke);
    }
  }
}

bool Tracing::matches(const cv::Mat3b& picture) const {
  constexpr int changed = 40;  // levels
  if (picture.size() != size_ || strokes_.empty()) return false;
  cv::Mat difference;
  cv::absdiff(thumbnail_of(picture), thumbnail_, difference);
  if (cv::countNonZero(difference.reshape(1) > changed) > 3 * static_cast<int>(thumbnail_.total()) / 5) return false;

  std::vector<int> changes(group_sizes_.size());
  auto before = colours_.begin();
  for (const Stroke& stroke : strokes_) {
    int most = 0;
    walk(picture, stroke.from, stroke.to,
         [&](const cv::Vec3b& colour) { most = std::max(most, distance(colour, *before++)); });
    if (most <= stroke.tolerance) continue;
    for (const int group : stroke.groups) {
      if (2 * ++changes[group] >= group_sizes_[group]) return false;
    }
  }
  return true;
}

}  // namespace mapsight::fit
