#include "cover.hpp"

namespace mapsight::preprocess {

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
