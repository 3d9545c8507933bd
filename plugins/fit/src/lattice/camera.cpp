#include "lattice/camera.hpp"

#include <opencv2/core.hpp>

namespace mapsight::fit {
namespace {

cv::Matx33d centred_to_input(const lines::Seams& seams) {
  const Placement& placement = seams.grey.placement;
  const cv::Point2d middle = placement.to_input(middle_of(seams));
  return {placement.scale.x, 0, middle.x, 0, placement.scale.y, middle.y, 0, 0, 1};
}

}  // namespace

cv::Matx33d homography_of(const TiltedCamera& camera, const lines::Seams& seams) {
  const cv::Matx33d flat(camera.pitch[0], 0, camera.origin[0], 0, camera.pitch[1], camera.origin[1], 0, 0, 1);
  const cv::Matx33d tilt(1, camera.lean, 0, 0, 1, 0, 0, -camera.k, 1);
  return centred_to_input(seams) * tilt * flat;
}

TiltedCamera camera_of(const cv::Matx33d& homography, const lines::Seams& seams) {
  cv::Matx33d h = centred_to_input(seams).inv() * homography;
  const double k = -h(2, 1) / h(1, 1);
  const double lean = h(0, 1) / h(1, 1);
  h /= h(2, 2) + k * h(1, 2);
  return {k, lean, {h(0, 2) - lean * h(1, 2), h(1, 2)}, {h(0, 0), h(1, 1)}};
}

}  // namespace mapsight::fit
