#include "shape_search.hpp"

#include <algorithm>

#include "probe_kernels.hpp"

namespace mapsight::classify {
namespace {

/// A probe holds within a margin of the true position, so steps of this many margins cannot skip it.
constexpr float step_in_margins = 1.25F;
/// Within half a step of a mark the outline already agrees better than this, so a worse pose is not worth refining.
constexpr float hopeless_agreement = 0.3F;

/// The origins within `range` at which a mark's probes pass, row by row.
std::vector<cv::Point> likely_origins(const cv::Mat3b& picture, const Mark& mark, cv::Rect2d range, float scale) {
  const int step = std::max(1, cvRound(step_in_margins * mark.outline.margin * scale));
  const cv::Point slack = nearest_pixel(cv::Point2d{range.size()} / (2 * step)) * step;
  const cv::Point middle = nearest_pixel((range.tl() + range.br()) / 2);
  const int bottom = std::min(middle.y + slack.y, picture.rows - 1);
  if (bottom < 0) return {};
  const ProbeOffsets whole = probe_offsets(picture, mark.outline, scale, cv::Range::all());
  const int left = std::max(middle.x - slack.x, -whole.extent.x);
  const int right = std::min(middle.x + slack.x, picture.cols - whole.extent.br().x);
  const int last_whole = std::min(bottom, picture.rows - whole.extent.br().y);

  std::vector<cv::Point> origins;
  for (int y = std::max(middle.y - slack.y, 0); y <= bottom;) {
    // The rows at which no probe leaves the picture go together. Each of the others has its own probes.
    const bool cut_off = y + whole.extent.y < 0 || y > last_whole;
    const int rows = cut_off ? 1 : last_whole + 1 - y;
    const auto scan = [&](const ProbeOffsets& probes) {
      scan_probes(picture, {left, y, right + 1 - left, rows}, step, probes, mark.channel, mark.contrast, origins);
    };
    if (cut_off) {
      scan(probe_offsets(picture, mark.outline, scale, {-y, picture.rows - y}));
    } else {
      scan(whole);
    }
    y += (rows + step - 1) / step * step;
  }
  return origins;
}

/// The pose that agrees best, among those that `place` allows and the probes pass.
std::optional<ShapeMatch> coarse_match(const cv::Mat3b& picture, const Mark& mark, const Place& place,
                                       const Cell& cell) {
  const float scale = cell.half_width * place.scale;
  std::optional<ShapeMatch> best;
  for (const cv::Point origin : likely_origins(picture, mark, cell.locate(place.origin), scale)) {
    const Pose pose{origin, scale};
    if (!has_colour(picture, mark, pose)) continue;
    const float agreement = outline_agreement(picture, mark, pose);
    if (!best || agreement > best->agreement) best = {pose, agreement};
  }
  return best;
}

}  // namespace

std::optional<ShapeMatch> find_shape(const cv::Mat3b& picture, const Mark& mark, const Place& place, const Cell& cell) {
  const std::optional<ShapeMatch> match = coarse_match(picture, mark, place, cell);
  if (!match || match->agreement < hopeless_agreement) return std::nullopt;
  const ShapeMatch refined = refine_match(picture, mark, *match);
  // A peak beyond the place is a neighbour's mark.
  const double margin = mark.outline.margin * match->pose.scale;
  const cv::Rect2d allowed = cell.locate(place.origin) - cv::Point2d{margin, margin} / 2 + cv::Size2d{margin, margin};
  return allowed.contains(refined.pose.origin) ? std::optional{refined} : std::nullopt;
}

}  // namespace mapsight::classify
