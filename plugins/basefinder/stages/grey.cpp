#include <mapsight/plugin.hpp>

#include "embedding/marking.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

struct GreyStage : Stage {
  static constexpr About about{"grey", "Shows a maze on a picture by darkening it, and marks the start."};

  Input<Image> image{this, "image", "The picture to draw on."};
  Input<Distances> distances{this, "distances", "The maze."};
  Output<Image> greyed{this, "greyed", "A copy with the maze on it."};
  Parameter<Colour> colour{this, "colour", {255, 0, 0}, colour_spec("The start's red, green and blue.")};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    frame.set(greyed, repainted(base, grey_maze(bgr_of(base), frame[distances], bgr_of(*colour))));
  }
};

MAPSIGHT_STAGE(GreyStage)

}  // namespace mapsight::basefinder
