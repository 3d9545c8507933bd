#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

#include "anchored_region.hpp"

namespace mapsight::preprocess {

struct RegionsStage : Stage {
  static constexpr About about{"regions", "Places a HUD's rectangles on a picture of any size and shape."};

  Input<Image> image{this, "image", "The input picture."};
  Output<Regions> placed{this, "regions", "The rectangles, in its pixels."};
  Parameter<std::array<int, 2>> reference{
      this,
      "reference",
      {1280, 720},
      {.help = "The screen that the rectangles were measured on.", .unit = "px", .min = 1, .max = 10000}};
  Parameter<Named<AnchoredRegion>> regions{this, "regions", {}, {.help = "The rectangles, by name."}};

  void run(Frame& frame) const override {
    frame.set(placed, lay_out(*regions, cv::Size((*reference)[0], (*reference)[1]), frame[image].pixels.size()));
  }
};

MAPSIGHT_STAGE(RegionsStage)

}  // namespace mapsight::preprocess
