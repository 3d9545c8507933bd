#pragma once

#include "level/named_files.hpp"
#include "level/tiled/placing.hpp"

namespace mapsight::basefinder {

inline constexpr std::size_t max_named_files = 4096;

/// A map's tile sets and templates. Each file is read once, when it is first needed. One that cannot be had counts as
/// blank, and is listed in `unread`; one that is damaged is an error.
class TiledLibrary {
 public:
  TiledLibrary(std::vector<TileSet> tile_sets, const std::string& map);

  /// The tile that a gid of the map names.
  TileUse tile(std::uint32_t gid) { return tile_among(tile_sets_, gid, map_); }

  /// Fills in what an object has from its template, and returns its tile if it has one.
  std::optional<TileUse> complete(TiledObject& object);

  [[nodiscard]] const std::vector<std::string>& unread() const { return unread_; }

 private:
  /// `sets` are in ascending order, and are named in the file `from`.
  TileUse tile_among(std::span<const TileSet> sets, std::uint32_t gid, const std::string& from);
  const TiledDocument& document(const std::string& from, const std::string& name, TiledKind kind);

  std::vector<TileSet> tile_sets_;
  std::string map_;
  NamedFiles files_;
  std::map<std::pair<TiledKind, std::string>, TiledDocument> documents_;
  std::vector<std::string> unread_;
};

}  // namespace mapsight::basefinder
