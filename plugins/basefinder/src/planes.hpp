#pragma once

#include <opencv2/core/mat.hpp>

/// A search touches a few per cent of a picture, so most of its time can go in making and addressing whole ones.
namespace mapsight::basefinder {

/// An uninitialised picture. A large one asks for huge pages: faulting it in 4 KiB at a time takes several times as
/// long as filling it.
cv::Mat fresh_picture(cv::Size size, int type);

cv::Mat copy_of(const cv::Mat& picture);

/// A picture's pixels, held by value. The compiler must assume that storing a byte changes a cv::Mat's header, and
/// read it again; it keeps these in registers.
template <class Pixel>
class Plane {
 public:
  explicit Plane(const cv::Mat& picture) : data_(picture.data), stride_(picture.step[0]) {}

  Pixel& operator()(cv::Point pixel) const { return reinterpret_cast<Pixel*>(data_ + pixel.y * stride_)[pixel.x]; }

 private:
  uchar* data_;
  std::size_t stride_;
};

}  // namespace mapsight::basefinder
