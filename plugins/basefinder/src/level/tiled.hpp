#pragma once

#include <numbers>

#include "level/element.hpp"

namespace mapsight::basefinder {

/// The part of an element's extent that a Tiled `objectalignment`, such as "bottomleft", names.
cv::Point2d anchor_of(std::string_view alignment);

/// Sets the bounds of every layer to those of the tiles that are not empty, as Tiled does when it makes a map finite.
void crop_infinite_map(TileMap& map, const std::string& file);

/// Reads a Tiled map, whose two formats hold the same tree. Beyond what every element has, a `Tiled` one has:
///
///     bool flag(const char* key) const;
///     std::string kind() const;                              // "tilelayer", "objectgroup", "group" or another
///     std::vector<Tiled> layers(), objects(), chunks(), properties(), tilesets() const;
///     std::vector<cv::Point2d> outline() const;              // of a polygon or polyline
///     auto decoder(const Tiled& chunk) const;                // for one of a layer's chunks, or the layer itself
template <class Tiled>
class TiledReader {
 public:
  static TileMap read(const Tiled& root, const std::string& file) {
    TiledReader reader(root);
    reader.add_layers(root, "", {}, 0);
    decode_layers(reader.map_, file);
    if (reader.infinite_) crop_infinite_map(reader.map_, file);
    return std::move(reader.map_);
  }

 private:
  explicit TiledReader(const Tiled& root)
      : infinite_(root.flag("infinite")), tile_size_(size_in(root, "tilewidth", "tileheight")) {
    const std::string orientation = root.text("orientation");
    map_.isometric = orientation == "isometric";
    if (!map_.isometric && orientation != "orthogonal" && !orientation.empty()) {
      root.refuse("the orientation is " + quote(orientation) +
                  "; only orthogonal and isometric maps have a square grid");
    }
    if (!infinite_) size_ = size_in(root, "width", "height");
    for (const Tiled& tileset : root.tilesets()) {
      anchors_[tileset.number("firstgid").value_or(1)] = anchor_of(tileset.text("objectalignment"));
    }
  }

  void add_layers(const Tiled& parent, const std::string& prefix, cv::Point2d parent_offset, int depth) {
    constexpr std::size_t longest_path = 4096;
    for (const Tiled& layer : parent.layers()) {
      const std::string path = prefix + layer.text("name");
      if (++layers_ > max_level_layers) layer.refuse("there are more than " + counted(max_level_layers, "layer"));
      if (depth > max_level_depth || path.size() > longest_path) layer.refuse("groups are nested too deeply");
      const cv::Point2d offset = parent_offset + point_in(layer, "offsetx", "offsety");
      const std::string kind = layer.kind();
      if (kind == "group") add_layers(layer, path + '/', offset, depth + 1);
      if (kind == "tilelayer") add_tiles(layer, path, offset);
      if (kind == "objectgroup") add_objects(layer, offset);
    }
  }

  void add_tiles(const Tiled& layer, const std::string& path, cv::Point2d offset) {
    // An isometric map places its objects in squares as high as a tile.
    const cv::Size tile_size = map_.isometric ? cv::Size(tile_size_.height, tile_size_.height) : tile_size_;
    TileLayer tiles{layer.text("name"), path, {{}, size_}, tile_size, offset};
    for (const Tiled& property : layer.properties()) {
      if (collision_rank(property.text("name")) > 0 && property.flag("value")) tiles.solid = true;
    }
    if (infinite_) {
      for (const Tiled& chunk : layer.chunks()) {
        const cv::Point corner(whole_number(chunk, "x", -max_coordinate), whole_number(chunk, "y", -max_coordinate));
        tiles.chunks.push_back({{corner, size_in(chunk, "width", "height")}, layer.decoder(chunk)});
      }
    } else {
      if (layer.number("width") && size_in(layer, "width", "height") != size_) {
        layer.refuse("the layer " + quote(path) + " is not of the map's size");
      }
      tiles.chunks.push_back({tiles.bounds, layer.decoder(layer)});
    }
    map_.layers.push_back(std::move(tiles));
  }

  void add_objects(const Tiled& layer, cv::Point2d offset) {
    if (map_.isometric) {  // an offset is in the pixels of the screen
      const double across = offset.x * tile_size_.height / tile_size_.width;
      offset = {offset.y + across, offset.y - across};
    }
    ObjectLayer objects{layer.text("name")};
    for (const Tiled& object : layer.objects()) {
      const std::string type = object.text("type");  // Tiled 1.9 calls it "class"
      const cv::Point2d arm = to_centre(object);
      const double turn = object.number("rotation").value_or(0) * std::numbers::pi / 180;
      const cv::Point2d turned(arm.x * std::cos(turn) - arm.y * std::sin(turn),
                               arm.x * std::sin(turn) + arm.y * std::cos(turn));
      objects.objects.push_back({object.text("name"), type.empty() ? object.text("class") : type,
                                 offset + point_in(object, "x", "y") + turned});
    }
    map_.object_layers.push_back(std::move(objects));
  }

  /// From the position of an object that is not rotated.
  [[nodiscard]] cv::Point2d to_centre(const Tiled& object) const {
    if (const std::vector<cv::Point2d> outline = object.outline(); !outline.empty()) {
      cv::Point2d sum;
      for (const cv::Point2d point : outline) sum += point;
      return sum / static_cast<double>(outline.size());
    }
    const cv::Point2d extent = point_in(object, "width", "height");
    const std::optional<double> tile = object.number("gid");
    if (!tile) return extent / 2;
    if (map_.isometric) return cv::Point2d(-0.5, -0.5) * tile_size_.height;  // it stands on its cell's lowest corner
    const auto next = anchors_.upper_bound(std::fmod(*tile, 1U << 28U));     // less the flip flags
    const cv::Point2d anchor = next == anchors_.begin() ? anchor_of("") : std::prev(next)->second;
    const cv::Point2d size = extent == cv::Point2d() ? cv::Point2d(tile_size_.width, tile_size_.height) : extent;
    return {(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y};
  }

  bool infinite_;
  cv::Size tile_size_;
  cv::Size size_;
  std::map<double, cv::Point2d> anchors_;  ///< by each tile set's first tile
  std::size_t layers_ = 0;
  TileMap map_;
};

}  // namespace mapsight::basefinder
