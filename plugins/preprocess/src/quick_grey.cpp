#include "quick_grey.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::preprocess {

Image quick_grey(const Image& image, int height) {
  const cv::Mat& input = image.pixels;
  cv::Mat grey;
  if (input.channels() == 1) {
    grey = input;
  } else {
    grey.create(input.size(), CV_8U);
    for (int y = 0; y < input.rows; ++y) average_channels(input.ptr(y), input.cols, grey.ptr(y));
  }

  constexpr double widest = 4;  // bounds the work; the widest screens are 32:9
  const double zoom = height / std::max<double>(input.rows, input.cols / widest);
  const cv::Size size(std::max(1, cvRound(input.cols * zoom)), std::max(1, cvRound(input.rows * zoom)));
  const auto scale_to = [&grey](cv::Size target, int interpolation) {
    cv::Mat scaled;
    cv::resize(grey, scaled, target, 0, 0, interpolation);
    grey = scaled;
  };
  // Interpolation reads every pixel so long as it shrinks by at most two, and is several times quicker than INTER_AREA.
  while (grey.rows > 2 * size.height) scale_to({(grey.cols + 1) / 2, (grey.rows + 1) / 2}, cv::INTER_LINEAR);
  if (grey.size() != size) scale_to(size, cv::INTER_LINEAR);

  const cv::Point2d step(1.0 * input.cols / size.width, 1.0 * input.rows / size.height);
  const Placement& outer = image.placement;
  return {.pixels = grey,
          .placement = {.scale = {step.x * outer.scale.x, step.y * outer.scale.y},
                        .offset = outer.to_input({(step.x - 1) / 2, (step.y - 1) / 2})}};
}

}  // namespace mapsight::preprocess
