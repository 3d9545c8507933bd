#include "grid/fine_survey.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

#include "grid/rectified.hpp"

namespace mapsight::fit {
namespace {

lines::Extent doubled(const lines::Extent& extent) {
  const auto [x, y] = extent;
  return {{{2 * x.first, 2 * x.last}, {2 * y.first, 2 * y.last}}};
}

/// Whether a lattice runs along the rows and columns of pixels, with enough of them for a finer look.
bool is_upright_and_large(const cv::Matx33d& homography) {
  constexpr double most_slope = 0.04;
  const auto [a, b, c, d] = tile_corners(homography, 0, 0);
  return std::ranges::all_of(std::array{b - a, d - a}, [](cv::Point2d side) {
    const double longer = std::max(std::abs(side.x), std::abs(side.y));
    return longer >= 1.25 * Rectified::pitch && std::min(std::abs(side.x), std::abs(side.y)) < most_slope * longer;
  });
}

/// The pyramid without the level that a fine survey would sample, if that level is so coarse that it must be enlarged.
/// The level below it keeps faint lines apart from bold pieces, though it places them less well. Otherwise empty.
std::span<const cv::Mat3b> sharper_levels(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography) {
  const auto [a, b, c, d] = tile_corners(homography, 0, 0);
  double half_cell = std::sqrt(cv::norm(b - a) * cv::norm(d - a)) / 2;
  std::size_t levels = 1;
  for (; half_cell > 2 * Rectified::pitch; half_cell /= 2) ++levels;
  return pyramid.first(half_cell > Rectified::coarsest && levels < pyramid.size() ? levels : 0);
}

}  // namespace

Survey fine_survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
                   const lines::Extent& area) {
  const Survey fine =
      survey(pyramid, homography * cv::Matx33d::diag({0.5, 0.5, 1}), doubled(extent), doubled(area), Scope::even_lines);
  Survey result{.grid = {.homography = homography, .extent = extent, .measured = area}};
  for (int axis = 0; axis < 2; ++axis) {
    for (int line = area[axis].first; line <= area[axis].last; ++line) {
      for (int cell = area[1 - axis].first; cell < area[1 - axis].last; ++cell) {
        const lines::Link first = fine.grid.link(axis, 2 * line, 2 * cell);
        const lines::Link second = fine.grid.link(axis, 2 * line, 2 * cell + 1);
        const float both = std::min(first.line, second.line);
        result.grid.links[axis].push_back({first.in_sight && second.in_sight, both, both, {first.line, second.line}});
      }
    }
  }
  for (const LinePoint& point : fine.points)
    result.points.push_back({point.axis, point.line / 2, point.along / 2, point.offset / 2, point.weight});
  return result;
}

Survey careful_survey(std::span<const cv::Mat3b> pyramid, const cv::Matx33d& homography, const lines::Extent& extent,
                      const lines::Extent& area) {
  constexpr double poor = 0.85;
  constexpr double clear_gain = 0.05;
  Survey best = survey(pyramid, homography, extent, area);
  const auto support = [&] { return best.grid.inside(extent).mean(); };
  if (support() > poor || !is_upright_and_large(homography)) return best;
  // A few cells tell whether the whole area is worth the work.
  const auto middle = [](lines::Span span) {
    const int centre = (span.first + span.last) / 2;
    return lines::Span{std::max(span.first, centre - 2), std::min(span.last, centre + 2)};
  };
  const lines::Extent sample{middle(extent[0]), middle(extent[1])};
  const auto try_levels = [&](std::span<const cv::Mat3b> levels) {
    if (sample != area && fine_survey(levels, homography, sample, sample).grid.inside(sample).mean() < support())
      return;
    Survey fine = fine_survey(levels, homography, extent, area);
    if (fine.grid.inside(extent).mean() > support() + clear_gain) best = std::move(fine);
  };
  try_levels(pyramid);
  if (const auto sharper = sharper_levels(pyramid, homography); !sharper.empty() && support() < poor)
    try_levels(sharper);
  return best;
}

}  // namespace mapsight::fit
