#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>
#include <opencv2/imgproc.hpp>

using namespace mapsight;

struct Blur : Stage {
  static constexpr About about{"blur", "Softens a picture."};

  Input<Image> image{this, "image", "The picture to soften."};
  Output<Image> blurred{this, "blurred", "The same picture, softer."};
  Parameter<double> sigma{this, "sigma", 2, {.help = "How far to spread.", .unit = "px", .min = 0.1, .max = 50}};

  void run(Frame& frame) const override {
    Image result{.placement = frame[image].placement};
    cv::GaussianBlur(frame[image].pixels, result.pixels, {}, *sigma);
    frame.set(blurred, result);
  }
};

MAPSIGHT_STAGE(Blur)
