#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

#include "lightness.hpp"

namespace mapsight::preprocess {

struct GreyStage : Stage {
  static constexpr About about{"grey", "Turns a picture grey, as (max + min) / 2 of each pixel's channels."};

  Input<Image> image{this, "image", "A picture in colour."};
  Output<Image> grey{this, "image", "Its lightness."};

  void run(Frame& frame) const override { frame.set(grey, {lightness(frame[image].pixels), frame[image].placement}); }
};

MAPSIGHT_STAGE(GreyStage)

}  // namespace mapsight::preprocess
