#include "support/perturb.hpp"

#include <opencv2/imgproc.hpp>

#include "io/src/magick.hpp"

namespace mapsight::test {
namespace {

cv::Mat through_jpeg(const cv::Mat& pixels) { return io::decode(io::encode({pixels}, ".jpg", 70)).image.pixels; }

cv::Mat with_noise(const cv::Mat& pixels, cv::RNG& random) {
  // Each row takes its own stretch of one long run, which is far quicker than a draw for every pixel.
  constexpr int slack = 1 << 16;
  cv::Mat run(1, pixels.cols + slack, CV_16SC3);
  random.fill(run, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(6));
  cv::Mat noisy(pixels.size(), pixels.type());
  for (int y = 0; y < pixels.rows; ++y) {
    const int start = random.uniform(0, slack);
    cv::add(pixels.row(y), run.colRange(start, start + pixels.cols), noisy.row(y), cv::noArray(), CV_8U);
  }
  return noisy;
}

/// Turns every colour about the grey axis.
cv::Mat with_hue_turned(const cv::Mat& pixels, double degrees) {
  const double angle = degrees * CV_PI / 180;
  const cv::Matx33d cross = cv::Matx33d(0, -1, 1, 1, 0, -1, -1, 1, 0) / std::sqrt(3.0);
  cv::Mat turned;
  cv::transform(pixels, turned, cv::Matx33d::eye() + std::sin(angle) * cross + (1 - std::cos(angle)) * cross * cross);
  return turned;
}

}  // namespace

std::string to_string(Perturbation perturbation) {
  return std::array{"rescale", "jpeg", "noise", "brightness", "hue"}.at(static_cast<std::size_t>(perturbation));
}

Image with_height(const Image& image, int height) {
  const cv::Mat& pixels = image.pixels;
  Image scaled;
  cv::resize(pixels, scaled.pixels, {cvRound(1.0 * pixels.cols * height / pixels.rows), height}, 0, 0,
             height < pixels.rows ? cv::INTER_AREA : cv::INTER_LINEAR);
  return scaled;
}

Image perturb(const Image& image, Perturbation perturbation, unsigned seed) {
  cv::RNG random(0x9E3779B97F4A7C15ULL * (seed + 1ULL));  // near seeds would otherwise start alike
  Image changed;
  switch (perturbation) {
    case Perturbation::rescale:
      return with_height(image, cvRound(360 * std::pow(4, random.uniform(0.0, 1.0))));
    case Perturbation::jpeg:
      return {through_jpeg(image.pixels)};
    case Perturbation::noise:
      return {with_noise(image.pixels, random)};
    case Perturbation::brightness: {
      const double gain = random.uniform(0.8, 1.2);
      image.pixels.convertTo(changed.pixels, -1, gain, random.uniform(-15.0, 15.0));
      break;
    }
    case Perturbation::hue:
      return {with_hue_turned(image.pixels, random.uniform(5.0, 10.0) * (seed % 2 == 0 ? 1 : -1))};
  }
  return changed;
}

}  // namespace mapsight::test
