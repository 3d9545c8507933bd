#include "shape_search.hpp"

#include <algorithm>
#include <array>

namespace mapsight::classify {
namespace {

/// A position is dismissed unless two of this many probes pass, which a half-covered mark still manages.
constexpr std::size_t first_probes = 5;
constexpr std::size_t first_passes = 2;
/// A probe holds within a margin of the true position, so steps of this many margins cannot skip it.
constexpr float step_in_margins = 1.25F;
/// Within half a step of a mark the outline already agrees better than this, so a worse pose is not worth refining.
constexpr float hopeless_agreement = 0.3F;

/// A shape's probes at one scale, as byte offsets from its origin, so that the hot loop is loads and compares alone.
struct ProbeOffsets {
  std::array<std::ptrdiff_t, most_probes> inside{};
  std::array<std::ptrdiff_t, most_probes> outside{};
  std::size_t count = 0;
  cv::Rect extent{0, 0, 1, 1};  ///< of the pixels read, from the origin
};

/// Leaves out the probes that read beyond `rows`, which are counted from the origin.
ProbeOffsets probe_offsets(const cv::Mat3b& picture, const Outline& outline, float scale, cv::Range rows) {
  const auto bytes = [&](cv::Point p) {
    return p.y * static_cast<std::ptrdiff_t>(picture.step[0]) + std::ptrdiff_t{3} * p.x;
  };
  ProbeOffsets offsets;
  cv::Point low;
  cv::Point high;
  for (const EdgePoint& probe : outline.probes) {
    const cv::Point in = nearest_pixel((probe.at + probe.inward * outline.margin) * scale);
    const cv::Point out = nearest_pixel((probe.at - probe.inward * outline.margin) * scale);
    if (std::min(in.y, out.y) >= rows.start && std::max(in.y, out.y) < rows.end) {
      offsets.inside[offsets.count] = bytes(in);
      offsets.outside[offsets.count++] = bytes(out);
      low = {std::min({low.x, in.x, out.x}), std::min({low.y, in.y, out.y})};
      high = {std::max({high.x, in.x, out.x}), std::max({high.y, in.y, out.y})};
    }
  }
  offsets.extent = {low, high + cv::Point{1, 1}};
  return offsets;
}

/// Whether `level`, a channel, steps up by `contrast` across the outline at more than half of the probes.
bool probes_pass(const std::uint8_t* origin, auto level, int contrast, const ProbeOffsets& probes) {
  const auto passes = [&](std::size_t from, std::size_t to) {
    std::size_t count = 0;
    for (std::size_t i = from; i < to; ++i)
      count += level(origin + probes.inside[i]) - level(origin + probes.outside[i]) >= contrast ? 1 : 0;
    return count;
  };
  const std::size_t early = passes(0, first_probes);
  return early >= first_passes && 2 * (early + passes(first_probes, probes.count)) > probes.count;
}

/// The pose that agrees best, among those that `place` allows and the probes pass.
std::optional<ShapeMatch> coarse_match(const cv::Mat3b& picture, const Mark& mark, auto level, const Place& place,
                                       const Cell& cell) {
  const float scale = cell.half_width * place.scale;
  const int step = std::max(1, cvRound(step_in_margins * mark.outline.margin * scale));
  const cv::Rect2d range = cell.locate(place.origin);
  const cv::Point slack = nearest_pixel(cv::Point2d{range.size()} / (2 * step)) * step;
  const cv::Point middle = nearest_pixel((range.tl() + range.br()) / 2);
  const ProbeOffsets whole = probe_offsets(picture, mark.outline, scale, cv::Range::all());
  const int left = std::max(middle.x - slack.x, -whole.extent.x);
  const int right = std::min(middle.x + slack.x, picture.cols - whole.extent.br().x);
  const int bottom = std::min(middle.y + slack.y, picture.rows - 1);

  std::optional<ShapeMatch> best;
  const auto scan = [&](int y, const ProbeOffsets& probes) {
    const std::uint8_t* row = picture.ptr(y);
    for (int x = left; x <= right; x += step) {
      if (!probes_pass(row + std::ptrdiff_t{3} * x, level, mark.contrast, probes)) continue;
      const Pose pose{cv::Point{x, y}, scale};
      if (has_colour(picture, mark, pose)) {
        const float agreement = outline_agreement(picture, mark, pose);
        best = !best || agreement > best->agreement ? ShapeMatch{pose, agreement} : *best;
      }
    }
  };
  for (int y = std::max(middle.y - slack.y, 0); y <= bottom; y += step) {
    if (y + whole.extent.y >= 0 && y + whole.extent.br().y <= picture.rows) {
      scan(y, whole);
    } else {
      scan(y, probe_offsets(picture, mark.outline, scale, {-y, picture.rows - y}));
    }
  }
  return best;
}

}  // namespace

std::optional<ShapeMatch> find_shape(const cv::Mat3b& picture, const Mark& mark, const Place& place, const Cell& cell) {
  // Most marks need one primary, and a search compiled for that case reads half as much.
  const std::optional<int> byte = mark.channel.lone_byte();
  const auto lone = [offset = byte.value_or(0)](const std::uint8_t* bgr) -> int { return bgr[offset]; };
  const std::optional<ShapeMatch> match =
      byte ? coarse_match(picture, mark, lone, place, cell) : coarse_match(picture, mark, mark.channel, place, cell);
  if (!match || match->agreement < hopeless_agreement) return std::nullopt;
  const ShapeMatch refined = refine_match(picture, mark, *match);
  // A peak beyond the place is a neighbour's mark.
  const double margin = mark.outline.margin * match->pose.scale;
  const cv::Rect2d allowed = cell.locate(place.origin) - cv::Point2d{margin, margin} / 2 + cv::Size2d{margin, margin};
  return allowed.contains(refined.pose.origin) ? std::optional{refined} : std::nullopt;
}

}  // namespace mapsight::classify
