#include <mapsight/plugin.hpp>

#include "embedding/marking.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

struct DrawStage : Stage {
  static constexpr About about{"draw", "Draws a path on a picture, one pixel wide."};

  Input<Image> image{this, "image", "The picture to draw on."};
  Input<Path> path{this, "path", "The path."};
  Output<Image> drawn{this, "drawn", "A copy with the path on it."};
  Parameter<Colour> colour{this, "colour", {255, 0, 0}, colour_spec("The path's red, green and blue.")};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    frame.set(drawn, repainted(base, paint_path(bgr_of(base), frame[path], bgr_of(*colour))));
  }
};

MAPSIGHT_STAGE(DrawStage)

}  // namespace mapsight::basefinder
