#pragma once

#include <mapsight/progress.hpp>

#include "level/tiled/read_tile_set.hpp"

namespace mapsight::basefinder {

template <class Tiled>
class TiledMapReader {
 public:
  static TiledDocument read(const Tiled& root, const std::string& file) {
    TiledMapReader reader(root, file);
    reader.add_layers(root, {}, 0);
    reader.decode_chunks();
    return std::move(reader.map_);
  }

 private:
  /// Decoding is put off until the sizes of all layers have been checked.
  struct Encoded {
    std::size_t index;  ///< of the layer
    cv::Rect area;
    Tiled layer;
    Tiled chunk;
  };

  TiledMapReader(const Tiled& root, const std::string& file) : file_(file), memory_(memory_allowance(file)) {
    const std::string orientation = root.text("orientation");
    map_ = {.isometric = orientation == "isometric",
            .infinite = root.flag("infinite"),
            .tile_size = size_in(root, "tilewidth", "tileheight")};
    if (!map_.isometric && orientation != "orthogonal" && !orientation.empty()) {
      root.refuse("the orientation is " + quote(orientation) +
                  "; only orthogonal and isometric maps have a square grid");
    }
    if (!map_.infinite) size_ = size_in(root, "width", "height");
    for (const Tiled& set : root.all("tilesets", "tileset")) map_.tile_sets.push_back(tile_set_in(set));
  }

  /// With what it inherits from its group.
  Layer layer_in(const Tiled& element, const Layer& group, int depth) {
    Layer layer{.marks{element.text("name"), element.text("class"), {}, element.properties()},
                .path = (depth > 0 ? group.path + '/' : "") + element.text("name"),
                .bounds{{}, size_},
                .offset = group.offset + point_in(element, "offsetx", "offsety"),
                .parallax = group.parallax || element.number("parallaxx").value_or(1) != 1 ||
                            element.number("parallaxy").value_or(1) != 1};
    if (depth > 0) layer.marks.tags = {group.marks.type, group.marks.name};
    layer.marks.tags.insert(layer.marks.tags.end(), group.marks.tags.begin(), group.marks.tags.end());
    layer.marks.properties.insert(group.marks.properties.begin(), group.marks.properties.end());
    memory_.spend(bytes_of(layer.marks));
    return layer;
  }

  void add_layers(const Tiled& parent, const Layer& group, int depth) {
    constexpr std::size_t longest_path = 4096;
    for (const Tiled& element : parent.layers()) {
      if (++layers_ > max_level_layers) element.refuse("there are more than " + counted(max_level_layers, "layer"));
      Layer layer = layer_in(element, group, depth);
      if (depth > max_level_depth || layer.path.size() > longest_path) element.refuse("groups are nested too deeply");
      require_side_within_limit(size_, layer.path, file_);
      const std::string kind = element.kind();
      if (kind == "group") {
        add_layers(element, layer, depth + 1);
      } else if (kind == "tilelayer") {
        add_chunks(element, layer.path);
        map_.layers.push_back({std::move(layer)});
      } else if (kind == "objectgroup") {
        layer.kind = Layer::Kind::objects;
        TiledLayer& added = map_.layers.emplace_back(TiledLayer{std::move(layer)});
        for (const Tiled& object : element.all("objects", "object")) added.objects.push_back(object_in(object));
      } else if (kind == "imagelayer") {
        map_.has_backdrop = true;
      }
    }
  }

  void add_chunks(const Tiled& layer, const std::string& path) {
    if (!map_.infinite) {
      if (layer.number("width") && size_in(layer, "width", "height") != size_)
        layer.refuse("the layer " + quote(path) + " is not of the map's size");
      encoded_.push_back({map_.layers.size(), {{}, size_}, layer, layer});
      return;
    }
    for (const Tiled& chunk : layer.chunks()) {
      const cv::Point corner(whole_number(chunk, "x", -max_coordinate), whole_number(chunk, "y", -max_coordinate));
      encoded_.push_back({map_.layers.size(), {corner, size_in(chunk, "width", "height")}, layer, chunk});
      require_side_within_limit(encoded_.back().area.size(), path, file_);
    }
  }

  void decode_chunks() {
    std::int64_t tiles = 0;
    for (const Encoded& encoded : encoded_) tiles += encoded.area.area();
    if (tiles > max_level_tiles) {
      throw Error({file_}, "its layers hold " + std::to_string(tiles) + " tiles, past the limit of " +
                               std::to_string(max_level_tiles));
    }
    Progress progress("reading the layers", encoded_.size());
    for (const Encoded& encoded : encoded_) {
      Layer& layer = map_.layers[encoded.index].layer;
      layer.chunks.push_back(decoded_chunk(encoded.area, layer.path, file_, [&](std::span<std::uint32_t> cells) {
        encoded.layer.decode(encoded.chunk, cells);
      }));
      progress.advance();
    }
  }

  const std::string& file_;
  Allowance memory_;
  cv::Size size_;
  std::size_t layers_ = 0;
  std::vector<Encoded> encoded_;
  TiledDocument map_;
};

template <class Tiled>
TiledDocument document_in(const Tiled& root, TiledKind kind, const std::string& file) {
  if (kind == TiledKind::map) return TiledMapReader<Tiled>::read(root, file);
  if (kind == TiledKind::tile_set) return {.tile_sets{tile_set_in(root)}};
  const std::optional<Tiled> object = root.child("object");
  if (!object) root.refuse("is no template: it has no \"object\"");
  TiledDocument document{.object = object_in(*object)};
  if (const std::optional<Tiled> set = root.child("tileset")) document.tile_sets.push_back(tile_set_in(*set));
  return document;
}

}  // namespace mapsight::basefinder
