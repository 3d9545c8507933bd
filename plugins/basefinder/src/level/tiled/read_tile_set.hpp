#pragma once

#include "level/element.hpp"
#include "level/tiled/document.hpp"

/// Tiled's two formats hold the same tree. Beyond what every element has, a `Tiled` one has:
///
///     bool flag(const char* key) const;
///     bool has(const char* key) const;                       // a child, or in JSON a key that is not false
///     std::optional<Tiled> child(const char* key) const;
///     std::vector<Tiled> all(const char* list, const char* item) const;   // JSON names the list, and XML each item
///     Properties properties() const;
///     std::vector<cv::Point2d> points(const char* key) const;
///     std::vector<std::pair<std::uint32_t, Tiled>> tiles() const;         // of a tile set, by id
///     std::string kind() const;                              // "tilelayer", "objectgroup", "group" or "imagelayer"
///     std::vector<Tiled> layers(), chunks() const;
///     void decode(const Tiled& chunk, std::span<std::uint32_t>) const;    // one of a layer's chunks, or the layer
namespace mapsight::basefinder {

/// Of an object or a tile. Tiled 1.9 calls their type "class".
template <class Tiled>
Marks marks_in(const Tiled& element) {
  const std::string type = element.text("type");
  return {element.text("name"), type.empty() ? element.text("class") : type, {}, element.properties()};
}

template <class Tiled>
TiledObject object_in(const Tiled& element) {
  using Form = TiledObject::Form;
  TiledObject object{marks_in(element),           element.text("template"),     point_in(element, "x", "y"),
                     length_in(element, "width"), length_in(element, "height"), element.number("rotation")};
  if (const std::optional<double> gid = element.number("gid")) {
    // Some tools write the flip flags as a sign.
    if (*gid < INT32_MIN || *gid > UINT32_MAX) element.refuse("\"gid\" is no tile's number");
    object.gid = static_cast<std::uint32_t>(static_cast<std::int64_t>(*gid));
  }
  for (const auto& [key, form] :
       {std::pair("ellipse", Form::ellipse), std::pair("capsule", Form::ellipse), std::pair("point", Form::point),
        std::pair("text", Form::text), std::pair("polygon", Form::polygon), std::pair("polyline", Form::polyline)}) {
    if (!element.has(key)) continue;
    object.form = form;
    if (form == Form::polygon || form == Form::polyline) object.points = element.points(key);
  }
  return object;
}

template <class Tiled>
TiledTile tile_in(const Tiled& element) {
  TiledTile tile{marks_in(element), point_in(element, "width", "height")};
  if (tile.size == cv::Point2d()) {
    const std::optional<Tiled> image = element.child("image");
    tile.size = image ? point_in(*image, "width", "height") : point_in(element, "imagewidth", "imageheight");
  }
  if (const std::optional<Tiled> group = element.child("objectgroup")) {
    for (const Tiled& object : group->all("objects", "object")) tile.hitboxes.push_back(object_in(object));
  }
  return tile;
}

template <class Tiled>
TileSet tile_set_in(const Tiled& element) {
  TileSet set{.first_gid = static_cast<std::uint32_t>(std::clamp(element.number("firstgid").value_or(1), 0.0, 1e9)),
              .source = element.text("source"),
              .properties = element.properties(),
              .tile_size = point_in(element, "tilewidth", "tileheight"),
              .alignment = element.text("objectalignment"),
              .fits_grid = element.text("tilerendersize") == "grid",
              .keeps_aspect = element.text("fillmode") == "preserve-aspect-fit"};
  if (const std::optional<Tiled> offset = element.child("tileoffset")) set.offset = point_in(*offset, "x", "y");
  if (const std::optional<Tiled> grid = element.child("grid"); grid && grid->text("orientation") == "isometric")
    set.isometric_grid = size_in(*grid, "width", "height");
  for (const auto& [id, tile] : element.tiles()) set.tiles[id] = tile_in(tile);
  return set;
}

}  // namespace mapsight::basefinder
