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
  Parameter<std::optional<Node>> walls{
      this,
      "walls",
      {},
      {.help = "What is closed: a list of layers, classes, properties and values. By default, what the map says."}};
  Parameter<EmptyCells> empty_cells{
      this,
      "empty_cells",
      EmptyCells::automatic,
      {.help = "What a cell is on which no layer has a tile. Auto closes it if the map draws its floor.",
       .choices = {"auto", "open", "closed"}}};
  Parameter<std::optional<std::string>> level{
      this, "level", {}, {.help = "Which level of an LDtk project, if it has several."}};
  Parameter<bool> every_level{
      this,
      "every_level",
      false,
      {.help = "Reads all of a project's levels, for basefinder.check, unless `level` names one other than `all`."}};
  Parameter<std::vector<Terrain>> terrains{this,
                                           "terrains",
                                           {},
                                           {.help = "The kinds of ground, each a colour or a layer with a cost. Unless "
                                                    "the map has walls, all else is wall."}};
  Parameter<int> tolerance{this, "tolerance", 0, colour_spec("How far each channel may be from a terrain's colour.")};

  void prepare(Setup& setup) override {
    if (const std::optional<Node>& given = *walls) wall_items_ = wall_items_in(*given);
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
    Level read = read_level(frame[file], {wall_items_, *level, *terrains, *tolerance, *empty_cells, *every_level});
    for (const std::string& warning : read.warnings) frame.warn(warning);
    for (const Level& other : read.others) {
      for (const std::string& warning : other.warnings) frame.warn(other.name + ": " + warning);
    }
    if (*tolerance > 0 && read.picture.empty()) frame.warn("a tolerance has no effect on a map");
    const Mask cells{read.open, {.offset = read.origin}};
    frame.set(picture, read.picture.empty() ? to_picture(cells) : Image{read.picture});
    frame.set(open, cells);
    frame.set(details, std::move(read));
  }

 private:
  std::optional<std::vector<WallItem>> wall_items_;
};

MAPSIGHT_STAGE(ReadStage)

}  // namespace mapsight::basefinder
