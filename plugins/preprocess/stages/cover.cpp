#include "cover.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::preprocess {

struct CoverStage : Stage {
  static constexpr About about{"cover", "Blacks out parts of a picture, such as a HUD."};

  Input<Image> image{this, "image", "The picture, which may be scaled or cropped."};
  Input<Regions> regions{this, "regions", "What to black out."};
  Output<Image> covered{this, "image", "The picture, black under the regions."};

  void run(Frame& frame) const override { frame.set(covered, cover(frame[image], frame[regions])); }
};

MAPSIGHT_STAGE(CoverStage)

}  // namespace mapsight::preprocess
