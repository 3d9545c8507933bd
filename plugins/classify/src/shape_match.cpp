#include "shape_match.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gradient_kernels.hpp"
#include "swatch.hpp"

namespace mapsight::classify {
namespace {

/// Gradients are differences over this share of the margin each way: wide enough to bridge a soft edge.
constexpr float gradient_reach = 0.7F;
/// Sprites are drawn a little larger or smaller from event to event, and some pulse.
constexpr float scale_step = 0.05F;
constexpr float scale_limit = 0.16F;
constexpr int most_climbs = 5;
/// Between these a match may be stuck on a part of its mark: below is clutter, and above there is little to gain.
constexpr float half_met_agreement = 0.5F;
constexpr float full_agreement = 0.85F;

}  // namespace

float outline_agreement(const cv::Mat3b& picture, const Mark& mark, Pose pose) {
  const Outline& outline = mark.outline;
  const int reach = std::max(1, cvRound(gradient_reach * outline.margin * pose.scale));
  // Added to the squared gradient, so that the direction of mere noise counts for little.
  const float noise = static_cast<float>(mark.contrast * mark.contrast) / 4;
  return sum_cosines(picture, outline, pose, mark.channel, reach, noise) / static_cast<float>(outline.edges.size);
}

ShapeMatch refine_match(const cv::Mat3b& picture, const Mark& mark, ShapeMatch best) {
  const Pose start = best.pose;
  const float shift = mark.outline.margin * start.scale / 2;
  const float growth = scale_step * start.scale;
  const auto climb = [&](Pose move) {
    const Pose pose{best.pose.origin + move.origin, best.pose.scale + move.scale};
    if (std::abs(pose.scale - start.scale) > scale_limit * start.scale) return false;
    const float agreement = outline_agreement(picture, mark, pose);
    const bool better = agreement > best.agreement;
    if (better) best = {pose, agreement};
    return better;
  };
  const auto climb_along = [&](Pose axis) { return climb(axis) || climb({-axis.origin, -axis.scale}); };
  const std::array<Pose, 3> axes{{{{shift, 0}, 0}, {{0, shift}, 0}, {{0, 0}, growth}}};
  // A mark of another size is met on one side only, and the way on is to grow or shrink about that side.
  const std::array<Pose, 4> slants{
      {{{shift, 0}, growth}, {{-shift, 0}, growth}, {{0, shift}, growth}, {{0, -shift}, growth}}};
  for (int round = 0; round < most_climbs; ++round) {
    if (std::ranges::count_if(axes, climb_along) > 0) continue;
    const bool half_met = best.agreement > half_met_agreement && best.agreement < full_agreement;
    if (!half_met || std::ranges::none_of(slants, climb_along)) break;
  }
  return best;
}

bool has_colour(const cv::Mat3b& picture, const Mark& mark, Pose pose) {
  // Up to half of a mark may be covered, and some of the rest blurs into its surroundings.
  constexpr int one_in = 3;
  static_assert(most_probes <= Swatch::capacity);
  Swatch inside;
  for (std::size_t i = 0; i < mark.outline.inside.size; ++i) {
    const cv::Point pixel = nearest_pixel(pose.origin + mark.outline.inside[i] * pose.scale);
    if (holds(picture, pixel)) inside.add(picture(pixel));
  }
  return inside.count_within(mark.colour) * one_in >= inside.size() || inside.is_grey();
}

}  // namespace mapsight::classify
