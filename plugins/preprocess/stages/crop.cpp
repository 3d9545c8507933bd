#include <mapsight/plugin.hpp>

#include "working_size.hpp"

namespace mapsight::preprocess {

struct CropStage : Stage {
  static constexpr About about{"crop", "Cuts the margins off a picture."};

  Input<Image> image{this, "image", "The picture to cut."};
  Output<Image> cropped{this, "image", "What is left of it."};
  Parameter<Margins> margins{this, "margins", {}, {.help = "How much to cut from each side."}};

  void run(Frame& frame) const override { frame.set(cropped, trim(frame[image], *margins)); }
};

MAPSIGHT_STAGE(CropStage)

}  // namespace mapsight::preprocess
