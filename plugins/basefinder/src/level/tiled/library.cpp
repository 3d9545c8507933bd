#include "level/tiled/library.hpp"

#include <algorithm>

namespace mapsight::basefinder {

TiledLibrary::TiledLibrary(std::vector<TileSet> tile_sets, const std::string& map)
    : tile_sets_(std::move(tile_sets)), map_(map), files_(map) {
  std::ranges::stable_sort(tile_sets_, {}, &TileSet::first_gid);
}

std::optional<TileUse> TiledLibrary::complete(TiledObject& object) {
  const auto is_tile = [](std::optional<std::uint32_t> gid) { return (gid.value_or(0) & ~flip_flags) != 0; };
  std::optional<TileUse> use;
  if (is_tile(object.gid)) use.emplace(tile(object.gid.value_or(0)));
  if (object.template_file.empty()) return use;

  const TiledDocument& source = document(map_, object.template_file, TiledKind::object_template);
  const TiledObject& base = source.object;
  if (object.marks.name.empty()) object.marks.name = base.marks.name;
  if (object.marks.type.empty()) object.marks.type = base.marks.type;
  object.marks.properties.insert(base.marks.properties.begin(), base.marks.properties.end());
  for (const auto member : {&TiledObject::width, &TiledObject::height, &TiledObject::rotation}) {
    if (!(object.*member)) object.*member = base.*member;
  }
  if (!object.form) std::tie(object.form, object.points) = std::tie(base.form, base.points);
  if (!use && is_tile(base.gid)) {
    use.emplace(
        tile_among(source.tile_sets, base.gid.value_or(0), NamedFiles::path_of(map_, object.template_file).string()));
  }
  return use;
}

TileUse TiledLibrary::tile_among(std::span<const TileSet> sets, std::uint32_t gid, const std::string& from) {
  static const TileSet no_set;
  static const TiledTile plain;
  const std::uint32_t number = gid & ~flip_flags;
  const auto next = std::ranges::upper_bound(sets, number, {}, &TileSet::first_gid);
  const TileSet& entry = next == sets.begin() ? no_set : *std::prev(next);
  const TileSet& set =
      entry.source.empty() ? entry : document(from, entry.source, TiledKind::tile_set).tile_sets.front();
  const auto tile = set.tiles.find(number - entry.first_gid);
  return {set, tile == set.tiles.end() ? plain : tile->second, gid & flip_flags};
}

const TiledDocument& TiledLibrary::document(const std::string& from, const std::string& name, TiledKind kind) {
  static const std::vector<std::string> of_tile_sets{".tsx", ".tsj", ".json", ".xml"};
  static const std::vector<std::string> of_templates{".tx", ".tj", ".json", ".xml"};
  const bool is_set = kind == TiledKind::tile_set;
  const auto [entry, is_new] = documents_.try_emplace({kind, from + '\n' + name});
  if (!is_new) return entry->second;
  if (documents_.size() > max_named_files) throw Error({map_}, "names more than " + counted(max_named_files, "file"));

  if (const std::string cause = files_.obstacle(from, name, is_set ? of_tile_sets : of_templates); !cause.empty()) {
    unread_.push_back((is_set ? "the tile set " : "the template ") + quote(name) + ", which " + cause);
    return entry->second = {.tile_sets = std::vector<TileSet>(1)};
  }
  const File file = files_.read(NamedFiles::path_of(from, name));
  const bool json = extension_of(name).find('j') != std::string::npos;
  return entry->second = (json ? read_tmj : read_tmx)(file, kind);
}

}  // namespace mapsight::basefinder
