#include "camera.hpp"

#include <mapsight/limits.hpp>
#include <opencv2/core.hpp>

namespace mapsight::render {

void describe(Record<Viewpoint>& camera) {
  const std::string px = "px of a picture 720 high";
  camera.required("centre", &Viewpoint::centre,
                  {.help = "The point of the board in the picture's middle; [0, 0] is the top-left corner of A1.",
                   .unit = "tiles",
                   .min = -limits::board_side,
                   .max = 2 * limits::board_side});
  // These two ranges keep the rows in sight, and two more, in front of the camera.
  camera.field("pitch", &Viewpoint::pitch,
               {.help = "A tile's width and height there.", .unit = px, .min = 20, .max = 300});
  camera.field("vanishing_y", &Viewpoint::vanishing_y,
               {.help = "Where the columns meet; null for a top-down board.", .unit = px, .min = -1e5, .max = -720});
  camera.field("vanishing_x", &Viewpoint::vanishing_x,
               {.help = "Moves the vanishing point and the board to the right.", .unit = px, .min = -640, .max = 640});
}

cv::Matx33d homography(const Viewpoint& camera, cv::Size picture) {
  const double zoom = picture.height / camera_height;
  const double tilt = camera.vanishing_y ? camera.pitch[1] / (camera_height / 2 - *camera.vanishing_y) : 0;
  const cv::Point2d middle((picture.width - 1) / 2.0 + zoom * camera.vanishing_x, (picture.height - 1) / 2.0);
  const cv::Matx33d centred(1, 0, -camera.centre[0], 0, 1, -camera.centre[1], 0, 0, 1);
  const cv::Matx33d tilted(camera.pitch[0], 0, 0, 0, camera.pitch[1], 0, 0, -tilt, 1);
  return cv::Matx33d(zoom, 0, middle.x, 0, zoom, middle.y, 0, 0, 1) * tilted * centred;
}

cv::Rect tiles_in_sight(const cv::Matx33d& homography, cv::Size picture) {
  const cv::Matx33d inverse = homography.inv();
  const double right = picture.width - 0.5;
  const double bottom = picture.height - 0.5;
  cv::Rect tiles;
  for (const cv::Point2d& corner : Corners{{{-0.5, -0.5}, {right, -0.5}, {right, bottom}, {-0.5, bottom}}}) {
    const cv::Point2d tile = project(inverse, corner);
    tiles |= cv::Rect(cvFloor(tile.x), cvFloor(tile.y), 1, 1);
  }
  return tiles;
}

double half_width(const cv::Matx33d& homography, cv::Point2d point) {
  return project(homography, {point.x + 0.5, point.y}).x - project(homography, point).x;
}

}  // namespace mapsight::render
