#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>

#include "follow/mosaic.hpp"
#include "follow/stitch.hpp"
#include "follow/tiled_map.hpp"
#include "input_pixels.hpp"

namespace mapsight::tiles {

struct WorldStage : Stage {
  static constexpr About about{"world", "In a sequence, stitches the views of a scrolling map together."};

  Input<View> view{this, "view", "This frame's cells."};
  Input<Scroll> scroll{this, "scroll", "How the map has moved."};
  Previous<World> last{this, "last", "This stage's own output."};
  OptionalOutput<World> world{this, "world",
                              "The camera, and the codes of all that has been seen. Only in a sequence."};

  void run(Frame& frame) const override {
    if (!frame.in_sequence(last)) return;
    World stitched = stitch(frame[last], frame[view], frame[scroll]);
    if (stitched.cut) frame.warn("this frame does not follow from the last, so a new world begins");
    frame.set(world, std::move(stitched));
  }
};

struct MosaicStage : Stage {
  static constexpr About about{"mosaic", "In a sequence, pastes the frames of a scrolling map into one picture."};

  Input<Image> image{this, "image", "The input picture."};
  Input<Scroll> scroll{this, "scroll", "How the map has moved."};
  Previous<Mosaic> last{this, "last", "This stage's own output."};
  OptionalOutput<Mosaic> mosaic{this, "mosaic", "All that has been seen. Only in a sequence."};

  void run(Frame& frame) const override {
    if (!frame.in_sequence(last)) return;
    const Mosaic* before = frame[last];
    std::optional<Mosaic> pasted = paste(before, input_pixels(frame[image]), frame[scroll]);
    if (!pasted) frame.warn("the world's picture is at the limit of its size, so it lacks this frame");
    frame.set(mosaic, pasted ? std::move(*pasted) : Mosaic(*before));
  }
};

struct TiledStage : Stage {
  static constexpr About about{"tiled", "Writes a world as a Tiled map."};

  OptionalInput<World> world{this, "world", "The world to write."};
  OptionalOutput<File> map{this, "map", "A .tmx file, if there is a world."};
  Parameter<std::vector<std::string>> walls{this, "walls", {}, {.help = "The codes for the layer \"Collision\"."}};

  void run(Frame& frame) const override {
    if (const World* seen = frame[world]) frame.set(map, {"world.tmx", tiled_map(*seen, *walls)});
  }
};

MAPSIGHT_STAGE(WorldStage)
MAPSIGHT_STAGE(MosaicStage)
MAPSIGHT_STAGE(TiledStage)

}  // namespace mapsight::tiles
