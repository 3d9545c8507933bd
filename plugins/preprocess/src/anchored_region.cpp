#include "anchored_region.hpp"

#include <algorithm>

namespace mapsight::preprocess {
namespace {

/// One axis of a region in the picture, where `spare` is the room that the scaled reference screen leaves.
std::array<double, 2> anchored_span(const std::array<double, 2>& span, Anchor anchor, double scale, double spare) {
  const double first = anchor == Anchor::end ? spare : (anchor == Anchor::middle ? spare / 2 : 0);
  const double last = anchor == Anchor::both ? spare : first;
  const auto [low, high] = std::minmax(span[0], span[1]);
  return {low * scale + first - 0.5, high * scale + last - 0.5};  // pixel centres are whole numbers
}

}  // namespace

void describe(Record<AnchoredRegion>& region) {
  const std::string unit = "px of the reference screen";
  region.required("x", &AnchoredRegion::x, {.help = "Left and right.", .unit = unit, .min = 0, .max = 10000});
  region.required("y", &AnchoredRegion::y, {.help = "Top and bottom.", .unit = unit, .min = 0, .max = 10000});
  region.field("across", &AnchoredRegion::across,
               {.help = "What it keeps to on a wider screen.", .choices = {"left", "centre", "right", "both"}});
  region.field("down", &AnchoredRegion::down,
               {.help = "What it keeps to on a taller screen.", .choices = {"top", "centre", "bottom", "both"}});
  region.field("outside", &AnchoredRegion::outside, {.help = "Cells centred here are left out, not just hidden."});
}

Regions lay_out(const Named<AnchoredRegion>& regions, cv::Size2d reference, cv::Size picture) {
  const double scale = std::min(picture.width / reference.width, picture.height / reference.height);
  Regions placed;
  for (const auto& [name, region] : regions) {
    const auto x = anchored_span(region.x, region.across, scale, picture.width - reference.width * scale);
    const auto y = anchored_span(region.y, region.down, scale, picture.height - reference.height * scale);
    placed.all.push_back({name, {x[0], y[0], x[1] - x[0], y[1] - y[0]}, region.outside});
  }
  return placed;
}

}  // namespace mapsight::preprocess
