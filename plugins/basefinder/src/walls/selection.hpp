#pragma once

#include <mapsight/record.hpp>
#include <set>

#include "level/tile_map.hpp"

namespace mapsight::basefinder {

/// Some of a layer's tiles or objects, by their labels (words.hpp) or a tile's number. Case does not matter.
struct Selection {
  const Layer* layer = nullptr;
  std::set<std::string> only;  ///< empty for all
  std::set<std::string> except;
  bool shapes = false;  ///< just their hitboxes
  bool opens = false;   ///< in a list of walls: these open what the items before them close

  bool operator==(const Selection&) const = default;
};

/// For each of the layer's objects, or each entry of its palette, whether it is selected.
std::vector<bool> selected_pieces(const Selection& selection);

/// `the layer "World" where "collides"`.
std::string describe_selection(const Selection& selection);

/// The value of the parameter `walls` that makes these selections.
std::string walls_setting(std::span<const Selection> selections);

/// One item of the parameter `walls`, which may also be written as a name alone.
struct WallItem {
  std::optional<std::string> name;  ///< of a layer or, if no layer has it, a label
  std::optional<std::string> layer;
  std::vector<std::string> only;
  std::vector<std::string> except;
  bool shapes = false;
  bool open = false;
};

void describe(Record<WallItem>& item);

/// Reads one item or a list of them. Throws PipelineError.
std::vector<WallItem> wall_items_in(const Node& walls);

/// These throw Error for a name that the map lacks.
std::vector<Selection> selections_of(const WallItem& item, const TileMap& map, const Location& where);
/// The layers with this path, or else this name, or else in a group of this path or name.
std::vector<const Layer*> layers_named(const TileMap& map, const std::string& name, const Location& where);

/// A warning for each label in `only` or `except` that nothing in the map has.
std::vector<std::string> unknown_labels(const WallItem& item, const TileMap& map);

/// The labels of a layer's tiles or objects, with the numbers of unnamed IntGrid values, or of very few kinds of tile.
std::set<std::string> labels_on(const Layer& layer);

/// Calls `visit(piece, number)` for a layer's objects, whose number is 0, or for its kinds of tile.
template <class Visit>
void for_each_piece(const Layer& layer, Visit visit) {
  for (const Piece& object : layer.objects) visit(object, 0U);
  for (const PaletteEntry& entry : layer.palette) visit(*entry.tile, entry.number);
}

}  // namespace mapsight::basefinder
