#include "level/ldtk/project.hpp"

#include "level/named_files.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

/// Each with its name.
Named<JsonElement> chosen_levels(const JsonElement& project, const LevelChoice& choice) {
  const std::optional<std::string>& wanted = choice.name;
  std::vector<std::string> names;
  Named<JsonElement> matches;
  const auto consider = [&](const JsonElement& level, const std::string& world) {
    const std::string name = level.text("identifier");
    names.push_back(world + name);
    if (choice.all || !wanted || *wanted == name || *wanted == names.back() || *wanted == level.text("iid"))
      matches.emplace_back(names.back(), level);
  };
  constexpr std::size_t longest_name = 256;
  if (project.find("layerInstances") != nullptr) consider(project, "");  // the file of one level
  for (const JsonElement& level : project.list("levels")) consider(level, "");
  for (const JsonElement& world : project.list("worlds")) {
    const std::string prefix = world.text("identifier").substr(0, longest_name) + '/';
    for (const JsonElement& level : world.list("levels")) consider(level, prefix);
  }
  if (names.empty()) project.refuse("is no LDtk project: it has no levels");
  if (wanted && matches.empty()) {
    project.refuse("has no level " + quote(*wanted) +
                   (*wanted == "all" ? ", and only basefinder/check takes them all" : "") + suggest(*wanted, names));
  }
  if (matches.size() > 1 && !choice.all) {
    project.refuse("has " + counted(matches.size(), "level") + (wanted ? " of that name" : "") +
                   ", so name one with --set level=NAME" + choices(names));
  }
  return matches;
}

std::map<std::uint32_t, Marks> int_grid_values(const JsonElement& layer, Allowance& memory) {
  std::map<double, std::string> groups;
  for (const JsonElement& group : layer.list("intGridValuesGroups"))
    groups[group.number("uid").value_or(0)] = group.text("identifier");
  std::map<std::uint32_t, Marks> values;
  std::uint32_t position = 0;  // is the value in early projects
  for (const JsonElement& value : layer.list("intGridValues")) {
    ++position;
    Marks& marks = values[value.number("value") ? whole_number(value, "value", 0) : position];
    marks = {.name = value.text("identifier"), .tags{groups[value.number("groupUid").value_or(0)]}};
    memory.spend(bytes_of(marks));
  }
  return values;
}

LdtkDefinitions definitions_of(const JsonElement& project, const std::string& file) {
  LdtkDefinitions definitions;
  if (project.find("defs") == nullptr) return definitions;
  Allowance memory = memory_allowance(file);
  const JsonElement defs = project.object("defs");
  for (const JsonElement& layer : defs.list("layers"))
    definitions.values[layer.text("identifier")] = int_grid_values(layer, memory);
  for (const JsonElement& set : defs.list("tilesets")) {
    std::map<std::uint32_t, Marks>& tiles = definitions.tiles[set.number("uid").value_or(0)];
    for (const JsonElement& tag : set.list("enumTags")) {
      const std::string name = tag.text("enumValueId");
      for (const nlohmann::json& id : tag.items("tileIds")) {
        if (id.is_number_unsigned()) tiles[id.get<std::uint32_t>() + 1].tags.push_back(name);
        memory.spend(static_cast<std::int64_t>(sizeof(Marks) + name.size()));
      }
    }
  }
  return definitions;
}

File separate_level(const JsonElement& level, const std::string& project) {
  const std::string name = level.text("externalRelPath");
  if (name.empty()) level.refuse("the level " + quote(level.text("identifier")) + " has no layers");
  if (*NamedFiles::path_of("", name).lexically_normal().begin() == "..")
    level.refuse("the level's file " + quote(name) + " is not in or below the project's folder");
  NamedFiles files(project);
  if (const std::string cause = files.obstacle(project, name, std::array{std::string(".ldtkl")}); !cause.empty())
    level.refuse("the level's file " + quote(name) + ' ' + cause);
  return files.read(NamedFiles::path_of(project, name));
}

}  // namespace

void for_each_ldtk_level(const File& file, const LevelChoice& choice,
                         const std::function<void(const TileMap&)>& visit) {
  const nlohmann::json document = parse_level_json(file);
  const JsonElement project(document, file.name);
  const LdtkDefinitions definitions = definitions_of(project, file.name);
  Allowance separate_bytes(8 * max_level_bytes, file.name, "its levels' files are past the limit of 1 GiB in all");
  for (const auto& [name, level] : chosen_levels(project, choice)) {
    TileMap map;
    if (level.find("layerInstances") != nullptr) {
      map = read_ldtk_level(level, definitions, file.name);
    } else {
      const File separate = separate_level(level, file.name);
      separate_bytes.spend(std::ssize(separate.bytes));
      const nlohmann::json level_document = parse_level_json(separate);
      map = read_ldtk_level({level_document, separate.name}, definitions, separate.name);
    }
    map.name = name;
    visit(map);
  }
}

}  // namespace mapsight::basefinder
