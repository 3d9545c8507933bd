#include "anchored_region.hpp"

#include <algorithm>
#include <opencv2/core.hpp>

namespace mapsight::preprocess {
namespace {

/// One axis of a box on the screen, where `spare` is the room that the scaled reference screen leaves.
std::array<double, 2> anchored_span(const std::array<double, 2>& span, Anchor anchor, double scale, double spare) {
  const double first = anchor == Anchor::end ? spare : (anchor == Anchor::middle ? spare / 2 : 0);
  const double last = anchor == Anchor::both ? spare : first;
  const auto [low, high] = std::minmax(span[0], span[1]);
  return {low * scale + first, high * scale + last};
}

bool has_colour(const cv::Mat& patch, const ColourTest& test) {
  if (patch.empty()) return false;
  constexpr int rows = 8;  // are enough, at any resolution
  cv::Scalar mean;
  for (int i = 0; i < rows; ++i) mean += cv::mean(patch.row(patch.rows * (2 * i + 1) / (2 * rows))) / rows;
  for (int channel = 0; channel < 3; ++channel) {
    if (std::abs(mean[patch.channels() == 1 ? 0 : 2 - channel] - test.colour[channel]) > test.tolerance) return false;
  }
  return true;
}

template <std::derived_from<AnchoredBox> T>
void describe_box(Record<T>& box) {
  using Span = std::array<double, 2>;
  const std::string unit = "px of the reference screen";
  box.template required<Span>("x", &T::x, {.help = "Left and right.", .unit = unit, .min = 0, .max = 10000});
  box.template required<Span>("y", &T::y, {.help = "Top and bottom.", .unit = unit, .min = 0, .max = 10000});
  box.template field<Anchor>(
      "across", &T::across,
      {.help = "What it keeps to on a wider screen.", .choices = {"left", "centre", "right", "both"}});
  box.template field<Anchor>(
      "down", &T::down,
      {.help = "What it keeps to on a taller screen.", .choices = {"top", "centre", "bottom", "both"}});
}

}  // namespace

void describe(Record<ColourPatch>& patch) {
  describe_box(patch);
  patch.required("colour", &ColourPatch::colour,
                 {.help = "The median red, green and blue there.", .unit = "levels", .min = 0, .max = 255});
}

void describe(Record<ColourTest>& test) {
  describe_box(test);
  test.required<std::array<double, 3>>(
      "colour", &ColourTest::colour,
      {.help = "The mean red, green and blue there.", .unit = "levels", .min = 0, .max = 255});
  test.field("tolerance", &ColourTest::tolerance,
             {.help = "How far each may be off.", .unit = "levels", .min = 0, .max = 255});
}

void describe(Record<AnchoredRegion>& region) {
  describe_box(region);
  region.field("outside", &AnchoredRegion::outside, {.help = "Cells centred here are left out, not just hidden."});
  region.field("when", &AnchoredRegion::when,
               {.help = "A colour that shows it to be there. Without one it always is."});
}

cv::Rect2d place_box(const AnchoredBox& box, cv::Size2d reference, cv::Rect screen, double stretch) {
  const double down = std::min(screen.width / stretch / reference.width, screen.height / reference.height);
  const double across = down * stretch;
  const auto [left, right] = anchored_span(box.x, box.across, across, screen.width - reference.width * across);
  const auto [top, bottom] = anchored_span(box.y, box.down, down, screen.height - reference.height * down);
  return {screen.x + left, screen.y + top, right - left, bottom - top};
}

cv::Rect area_in(const Image& whole, const Image& part) {
  const auto in_whole = [&](cv::Point2d corner) {
    const cv::Point2d half(0.5, 0.5);
    return cv::Point(whole.placement.from_input(part.placement.to_input(corner - half)) + half);
  };
  const cv::Rect area =
      cv::Rect(in_whole({0, 0}), in_whole(cv::Point(part.pixels.size()))) & cv::Rect({}, whole.pixels.size());
  if (area.empty()) throw Error("the screen is no part of the picture");
  return area;
}

Regions lay_out(const Named<AnchoredRegion>& regions, cv::Size2d reference, const cv::Mat& picture, cv::Rect screen,
                double stretch) {
  Regions placed;
  const auto add = [&](const std::string& name, const cv::Rect2d& area, bool outside) {
    placed.all.push_back({name, area - cv::Point2d(0.5, 0.5), outside});  // pixel centres are whole numbers
  };
  for (const auto& [name, region] : regions) {
    if (const auto& test = region.when;
        test && !has_colour(picture(cv::Rect(place_box(*test, reference, screen, stretch)) & screen), *test)) {
      continue;
    }
    add(name, place_box(region, reference, screen, stretch), region.outside);
  }
  const auto [width, height] = picture.size();
  for (const cv::Rect& margin :
       {cv::Rect(0, 0, screen.x, height), cv::Rect(screen.br().x, 0, width - screen.br().x, height),
        cv::Rect(0, 0, width, screen.y), cv::Rect(0, screen.br().y, width, height - screen.br().y)}) {
    if (!margin.empty()) add("margin", margin, true);
  }
  return placed;
}

}  // namespace mapsight::preprocess
