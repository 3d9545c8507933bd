#include <opencv2/imgproc.hpp>

#include "arrays.hpp"

namespace mapsight::python {

NumpyPicture array_of(const Image& image, Order order) {
  // Always a copy: stages and sequences may share the image's pixels, and Python may write to the array.
  auto pixels = std::make_unique<cv::Mat>();
  if (image.pixels.channels() == 3 && order == Order::rgb) {
    cv::cvtColor(image.pixels, *pixels, cv::COLOR_BGR2RGB);
  } else {
    image.pixels.copyTo(*pixels);
  }
  if (!image.alpha.empty()) cv::merge(std::vector{*pixels, image.alpha}, *pixels);

  const cv::Mat& kept = *pixels;
  const nb::capsule owner(pixels.release(), [](void* mat) noexcept { delete static_cast<cv::Mat*>(mat); });
  const std::array shape{static_cast<std::size_t>(kept.rows), static_cast<std::size_t>(kept.cols),
                         static_cast<std::size_t>(kept.channels())};
  return {kept.data, kept.channels() == 1 ? 2U : 3U, shape.data(), owner};
}

}  // namespace mapsight::python
