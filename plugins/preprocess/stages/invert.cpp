#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>
#include <opencv2/core.hpp>

namespace mapsight::preprocess {

struct InvertStage : Stage {
  static constexpr About about{"invert", "Makes a picture's negative, in which dark lines are peaks."};

  Input<Image> image{this, "image", "The picture."};
  Output<Image> inverted{this, "image", "Its negative."};

  void run(Frame& frame) const override {
    Image negative{.placement = frame[image].placement};
    cv::bitwise_not(frame[image].pixels, negative.pixels);
    frame.set(inverted, negative);
  }
};

MAPSIGHT_STAGE(InvertStage)

}  // namespace mapsight::preprocess
