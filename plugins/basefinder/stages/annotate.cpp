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
    std::vector<Annotation> objects;
    if (frame[bases] != nullptr) objects = annotations_of(*frame[bases], read.tile_size);
    if (frame[balance] != nullptr) objects = annotations_of(*frame[balance], read.tile_size);
    for (Annotation& object : objects) {
      object.position += read.offset;
      if (object.line_end) *object.line_end += read.offset;
    }
    frame.set(tmx, read.format == LevelFormat::tmx ? File{map.name, annotate_tmx(map, *layer, objects)} : File{});
    frame.set(tmj, read.format == LevelFormat::tmj ? File{map.name, annotate_tmj(map, *layer, objects)} : File{});
  }
};

MAPSIGHT_STAGE(AnnotateStage)

}  // namespace mapsight::basefinder
