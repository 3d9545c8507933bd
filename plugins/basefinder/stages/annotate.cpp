#include <mapsight/plugin.hpp>

#include "level/objects.hpp"

namespace mapsight::basefinder {

struct AnnotateStage : Stage {
  static constexpr About about{"annotate", "Copies a Tiled map, with results on one more object layer."};

  Input<File> file{this, "file", "The maze's file."};
  Input<Level> level{this, "level", "The same as read."};
  OptionalInput<Balance> balance{this, "balance", "Bases, objectives, choke points, lanes and unreachable ground."};
  OptionalInput<Bases> bases{this, "bases", "Bases alone, for when there is no balance."};
  Output<File> tmx{this, "tmx", "The copy of a .tmx map. For any other maze it is empty, and is not saved."};
  Output<File> tmj{this, "tmj", "The same for a .tmj map."};
  Parameter<std::string> layer{this, "layer", "mapsight", {.help = "The new layer's name."}};

  void run(Frame& frame) const override {
    const File& map = frame[file];
    const Level& read = frame[level];
    const auto objects = [&] {
      if (frame[balance] != nullptr) return annotations_of(*frame[balance], read.tile_size);
      return frame[bases] != nullptr ? annotations_of(*frame[bases], read.tile_size) : std::vector<Annotation>();
    };
    frame.set(tmx, {map.name, read.format == LevelFormat::tmx ? annotate_tmx(map, *layer, objects()) : ""});
    frame.set(tmj, {map.name, read.format == LevelFormat::tmj ? annotate_tmj(map, *layer, objects()) : ""});
  }
};

MAPSIGHT_STAGE(AnnotateStage)

}  // namespace mapsight::basefinder
