#include "working_size.hpp"

#include <mapsight/refusal.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::preprocess {
namespace {

std::string size_in_words(cv::Size size) { return std::to_string(size.width) + "x" + std::to_string(size.height); }

}  // namespace

Image scale_to_hold(const Image& image, cv::Size reference) {
  constexpr double most_screens = 4;  // of the reference's area; an upright phone comes to 3.9
  const cv::Size2d from = image.pixels.size();
  const double factor = std::max(reference.width / from.width, reference.height / from.height);
  if (from.area() * factor * factor > most_screens * reference.area()) {
    throw Refusal(causes::no_map, "a picture of " + size_in_words(from) + " is not the shape of a screen");
  }
  const cv::Size to = from * factor;
  if (to == image.pixels.size()) return image;

  // Interpolation skips no pixel down to half size, so halve until it is enough. Averaging by any other factor is slow.
  cv::Mat source = image.pixels;
  while (source.cols >= 2 * to.width && source.rows >= 2 * to.height) {
    cv::resize(source, source, source.size() / 2, 0, 0, cv::INTER_LINEAR);
  }
  Image scaled;
  cv::resize(source, scaled.pixels, to, 0, 0, cv::INTER_LINEAR);
  const cv::Point2d step(from.width / to.width, from.height / to.height);
  scaled.placement = {{step.x * image.placement.scale.x, step.y * image.placement.scale.y},
                      image.placement.to_input((step - cv::Point2d(1, 1)) / 2)};
  return scaled;
}

void describe(Record<Margins>& margins) {
  const auto side = [&](const std::string& name, int Margins::*member) {
    margins.field(name, member, {.help = "How much to cut at the " + name + ".", .unit = "px", .min = 0, .max = 10000});
  };
  side("left", &Margins::left);
  side("right", &Margins::right);
  side("top", &Margins::top);
  side("bottom", &Margins::bottom);
}

Image trim(const Image& image, const Margins& margins) {
  const cv::Rect area(margins.left, margins.top, image.pixels.cols - margins.left - margins.right,
                      image.pixels.rows - margins.top - margins.bottom);
  if (area.empty())
    throw Refusal(causes::no_map, "the margins leave nothing of a picture of " + size_in_words(image.pixels.size()));
  return {image.pixels(area), {image.placement.scale, image.placement.to_input(area.tl())}};
}

}  // namespace mapsight::preprocess
