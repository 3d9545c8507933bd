#include <mapsight/plugin.hpp>

#include "working_size.hpp"

namespace mapsight::preprocess {

struct ScaleStage : Stage {
  static constexpr About about{"scale", "Scales a picture to working size, keeping its shape."};

  Input<Image> image{this, "image", "A picture of any size."};
  Output<Image> scaled{this, "image", "The picture, just large enough to hold the reference screen."};
  Parameter<std::array<int, 2>> reference{
      this,
      "reference",
      {1280, 720},
      {.help = "The screen that later stages' distances were measured on.", .unit = "px", .min = 1, .max = 4096}};

  void run(Frame& frame) const override {
    frame.set(scaled, scale_to_hold(frame[image], {(*reference)[0], (*reference)[1]}));
  }
};

MAPSIGHT_STAGE(ScaleStage)

}  // namespace mapsight::preprocess
