#include "stamp.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::render {

cv::Mat impression(const Stamp& stamp, const Pose& pose, cv::Rect area) {
  if (stamp.levels.empty()) return cv::Mat::zeros(area.size(), CV_8UC4);
  // The smallest level that is not enlarged: bilinear sampling then shrinks it by less than two, without aliasing.
  const cv::Rect2d target = pose(stamp.extent);
  const cv::Mat* source = &stamp.levels.front();
  for (const cv::Mat& level : stamp.levels) {
    if (level.cols >= target.width || level.rows >= target.height) source = &level;
  }
  const cv::Point2d step(target.width / source->cols, target.height / source->rows);
  const cv::Point2d first = target.tl() + step / 2 - cv::Point2d(area.tl());
  cv::Mat layer;
  cv::warpAffine(*source, layer, cv::Matx23d(step.x, 0, first.x, 0, step.y, first.y), area.size());
  return layer;
}

void blend(cv::Mat picture, const cv::Mat& layer) {
  for (int y = 0; y < layer.rows; ++y) {
    const auto* over = layer.ptr<cv::Vec4b>(y);
    auto* under = picture.ptr<cv::Vec3b>(y);
    for (int x = 0, width = layer.cols; x < width; ++x) {
      const unsigned clear = 255 - over[x][3];
      if (clear == 255) continue;
      for (int c = 0; c < 3; ++c) under[x][c] = std::min(255U, over[x][c] + (under[x][c] * clear + 127) / 255);
    }
  }
}

void print(cv::Mat& picture, const Stamp& stamp, const Pose& pose) {
  const cv::Rect2d box = pose(stamp.bounds);
  const cv::Rect area =
      cv::Rect(cvFloor(box.x), cvFloor(box.y), box.width + 3, box.height + 3) & cv::Rect({}, picture.size());
  if (!area.empty()) blend(picture(area), impression(stamp, pose, area));
}

}  // namespace mapsight::render
