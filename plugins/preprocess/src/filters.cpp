#include "filters.hpp"

#include <algorithm>
#include <mapsight/refusal.hpp>
#include <opencv2/core/hal/intrin.hpp>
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

cv::Mat1b lightness(const cv::Mat& picture) {
  if (picture.channels() == 1) return picture;
  constexpr int lanes = 16;
  const int width = picture.cols;
  cv::Mat1b result(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    const auto* in = picture.ptr<cv::Vec3b>(y);
    uchar* out = result[y];
    int x = 0;
    for (; x + lanes <= width; x += lanes) {
      cv::v_uint8x16 blue;
      cv::v_uint8x16 green;
      cv::v_uint8x16 red;
      cv::v_load_deinterleave(in[x].val, blue, green, red);
      const cv::v_uint8x16 low = cv::v_min(cv::v_min(blue, green), red);
      const cv::v_uint8x16 range = cv::v_sub_wrap(cv::v_max(cv::v_max(blue, green), red), low);
      cv::v_uint16x8 first;  // bytes cannot be shifted
      cv::v_uint16x8 last;
      cv::v_expand(range, first, last);
      cv::v_store(out + x, cv::v_add_wrap(low, cv::v_pack(cv::v_shr<1>(first), cv::v_shr<1>(last))));
    }
    for (; x < width; ++x) {
      const auto [low, high] = std::ranges::minmax(in[x].val);
      out[x] = (low + high) / 2;
    }
  }
  return result;
}

Image cover(const Image& image, const Regions& regions) {
  Image covered{image.pixels.clone(), image.placement};
  const auto first_pixel_from = [&](cv::Point2d input) {
    const cv::Point2d place = image.placement.from_input(input);
    return cv::Point(cvCeil(place.x), cvCeil(place.y));
  };
  for (const Region& region : regions.all) {
    const cv::Rect area(first_pixel_from(region.area.tl()), first_pixel_from(region.area.br()));
    covered.pixels(area & cv::Rect({}, covered.pixels.size())) = cv::Scalar::all(0);
  }
  return covered;
}

}  // namespace mapsight::preprocess
