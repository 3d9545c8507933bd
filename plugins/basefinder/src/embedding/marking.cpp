#include "embedding/marking.hpp"

#include "search/breadth_first.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {

cv::Mat3b grey_maze(const cv::Mat3b& base, const Distances& distances, const cv::Vec3b& start_bgr) {
  constexpr int side = 7;
  cv::Mat3b picture = base.clone();
  for_each_reached(distances, [&](cv::Point pixel, int /*distance*/) {
    if (!inside(picture.size(), pixel)) return;
    for (uchar& channel : picture(pixel).val) channel = 2 * (channel / 4);
  });
  const cv::Rect square(distances.start - cv::Point(side / 2, side / 2), cv::Size(side, side));
  picture(square & cv::Rect({}, picture.size())) = start_bgr;
  return picture;
}

cv::Mat3b paint_path(const cv::Mat3b& picture, const Path& path, const cv::Vec3b& bgr) {
  cv::Mat3b painted = picture.clone();
  for_each_pixel(path, [&](cv::Point pixel) {
    if (inside(painted.size(), pixel)) painted(pixel) = bgr;
  });
  return painted;
}

}  // namespace mapsight::basefinder
