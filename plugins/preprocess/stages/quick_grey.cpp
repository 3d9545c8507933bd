#include "quick_grey.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::preprocess {

struct QuickGrey : Stage {
  static constexpr About about{"quick_grey", "Turns a picture grey and scales it to a working height, in one step."};

  Input<Image> image{this, "image", "A picture of any size."};
  Output<Image> grey{this, "grey", "Its brightness, at the working height."};
  Parameter<int> height{this, "height", 720, {.help = "The working height.", .unit = "px", .min = 64, .max = 2048}};

  void run(Frame& frame) const override { frame.set(grey, quick_grey(frame[image], *height)); }
};

MAPSIGHT_STAGE(QuickGrey)

}  // namespace mapsight::preprocess
