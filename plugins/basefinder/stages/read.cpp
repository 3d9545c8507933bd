#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "level/level.hpp"

namespace mapsight::basefinder {

struct ReadStage : Stage {
  static constexpr About about{"read", "Reads a maze: a picture, a Tiled map, an LDtk project or a Moving AI map."};

  Input<File> file{this, "file", "A picture, or a .tmx, .tmj, .ldtk or .map file."};
  Output<Image> picture{this, "picture", "The picture, or the map in white on black."};
  Output<Mask> open{this, "open", "The open cells. It is empty for a picture with no terrains, which does not say."};
  Output<Level> details{this, "level", "The rest of what the file holds: costs, objects and water."};
  Parameter<std::optional<std::string>> walls{this,
                                              "walls",
                                              {},
                                              {.help = "The layer or group whose cells that are not empty are closed. "
                                                       "By default, the one layer that is plainly for collisions."}};
  Parameter<std::optional<std::string>> level{
      this, "level", {}, {.help = "Which level of an LDtk project, if it has several."}};
  Parameter<std::vector<Terrain>> terrains{this,
                                           "terrains",
                                           {},
                                           {.help = "The kinds of ground, each a colour or a layer with a cost. Unless "
                                                    "the map has a layer of walls, all else is wall."}};
  Parameter<int> tolerance{this, "tolerance", 0, colour_spec("How far each channel may be from a terrain's colour.")};

  void prepare(Setup& setup) override {
    if (terrains->size() > max_terrains)
      setup.error(terrains.where(), "there can be at most " + counted(max_terrains, "terrain"));
    for (const Terrain& terrain : *terrains) {
      if (terrain.colour.has_value() == terrain.layer.has_value()) {
        setup.error(terrains.where(), "a terrain needs either a \"colour\" or a \"layer\"");
      } else if (!terrain.tiles.empty() && !terrain.layer) {
        setup.error(terrains.where(), "a terrain's \"tiles\" need a \"layer\"");
      }
    }
  }

  void run(Frame& frame) const override {
    Level read = read_level(frame[file], {*walls, *level, *terrains, *tolerance});
    for (const std::string& warning : read.warnings) frame.warn(warning);
    if (*tolerance > 0 && read.picture.empty()) frame.warn("a tolerance has no effect on a map");
    const Mask cells{read.open, {.offset = read.origin}};
    frame.set(picture, read.picture.empty() ? to_picture(cells) : Image{read.picture});
    frame.set(open, cells);
    frame.set(details, std::move(read));
  }
};

MAPSIGHT_STAGE(ReadStage)

}  // namespace mapsight::basefinder
