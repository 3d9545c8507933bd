#include <mapsight/plugin.hpp>

#include "embedding/codes.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

struct EmbedStage : Stage {
  static constexpr About about{"embed", "Hides a maze's distances in the two low bits of a picture's channels."};

  Input<Image> image{this, "image", "The picture to hide them in, no smaller than the maze."};
  Input<Distances> distances{this, "distances", "The maze."};
  Output<Image> embedded{this, "embedded", "The picture, changed by at most 3 levels. Lossy formats refuse it."};
  Parameter<bool> compatible{this,
                             "compatible",
                             false,
                             {.help = "Leaves the walls unsealed, as the published method does, so that decoding may "
                                      "cut through them."}};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    const cv::Size maze = frame[distances].entered_by.size();
    if (maze.width > base.pixels.cols || maze.height > base.pixels.rows) {
      throw Error("a maze of " + dimensions(maze) + " does not fit in a picture of " + dimensions(base.pixels.size()) +
                  "; wire the picture to the port \"within\" of basefinder.distances");
    }
    const Walls walls = *compatible ? Walls::untouched : Walls::sealed;
    Image result = repainted(base, embed(bgr_of(base), frame[distances], walls));
    result.exact = true;
    frame.set(embedded, std::move(result));
  }
};

MAPSIGHT_STAGE(EmbedStage)

}  // namespace mapsight::basefinder
