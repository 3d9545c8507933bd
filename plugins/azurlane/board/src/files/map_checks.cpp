#include "files/map_checks.hpp"

#include <cctype>

#include "files/cell_keys.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

/// What stands under a key; null if the key is not there.
const Node& under_key(const Node& keys, std::string_view key) {
  static const Node none;
  const Node* given = keys.find(key);
  return given != nullptr ? *given : none;
}

void check_cells(const Node& node, const Shape& shape, const Grid<Tile>& layout, Findings& findings) {
  if (node.is_null()) return;
  if (shape.tag == Codec<CellIndex>::tag) read_cell({node.text, node.where}, layout, findings);
  for (const Field& field : shape.fields) check_cells(under_key(node, field.name), field.shape, layout, findings);
  if (shape.kind != Shape::Kind::list) return;
  for (const Node& item : node.items) check_cells(item, shape.element.front(), layout, findings);
}

/// `cells` is a cell that fleets are to enter, or lists of them.
void warn_of_land(const Map& map, const Node& cells, std::vector<Diagnostic>& warnings) {
  for (const Node& item : cells.items) warn_of_land(map, item, warnings);
  const std::optional<CellIndex> cell = parse_cell_name(cells.text);
  if (cell && !is_water(map, *cell))
    warnings.push_back({cells.where, cell_name(*cell) + " is land, which no fleet can enter"});
}

void warn_of_spawns(const Map& map, const Node& rows, std::vector<Diagnostic>& warnings) {
  const std::vector<CellIndex> places = map.layout.places();
  std::map<int, Spawn> totals;
  for (const Node& row : rows.items) {
    const Spawn spawn = Codec<Spawn>::read(row, {});
    const std::string battle = "battle " + std::to_string(spawn.battle);
    if (totals.contains(spawn.battle))
      warnings.push_back({row.where, battle + " is in the spawn table twice; the two are added up"});
    for (const Spawned& kind : spawned_things) {
      const int count = totals[spawn.battle].*kind.count += spawn.*kind.count;
      if (spawn.*kind.count == 0 || map.poor_data) continue;
      const auto room =
          std::ranges::count_if(places, [&](CellIndex cell) { return spawn_ground(map, cell) == kind.ground; });
      if (count <= room) continue;
      warnings.push_back({row.where, battle + " spawns " + name_of(kind.thing) + ": " + std::to_string(count) +
                                         ", but the layout has " + (room > 0 ? "only " + std::to_string(room) : "no") +
                                         ' ' + name_of(kind.ground) + " for it"});
    }
  }
}

}  // namespace

Grid<Tile> read_layout(const Node& keys, const Shape& shape) {
  Findings findings;
  const Table table = read_table(under_key(keys, "layout"), "the layout", findings);
  findings.raise();
  Grid<Tile> layout(table.columns(), table.rows());
  for (const CellIndex cell : table.places()) {
    const auto& [code, where] = table[cell];
    std::string upper = code;
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const auto known = std::ranges::find(ground_codes, upper) - ground_codes.begin();
    if (known < std::ssize(ground_codes)) {
      layout[cell] = {static_cast<Ground>(known), code};
    } else {
      findings.errors.push_back({where, "the layout has the unknown code " + quote(code) + " at " + cell_name(cell) +
                                            "; the codes are -- ++ SP __ ME MB MM MS MA ??"});
    }
  }
  check_cells(keys, shape, layout, findings);
  findings.raise();
  return layout;
}

void check_rules(const Map& map, const Node& keys, Findings& findings) {
  for (const Node& patrol : under_key(keys, "patrols").items) {
    if (patrol.items.empty()) findings.errors.push_back({patrol.where, "a patrol needs at least one cell"});
  }
  for (std::size_t i = 0; i < map.walls.size(); ++i) {
    const auto [from, to] = map.walls[i];
    if (steps_between(from, to) == 1) continue;
    findings.errors.push_back(
        {under_key(keys, "walls").items[i].items.front().where,
         "a wall lies between two cells that share a side; " + cell_name(from) + " and " + cell_name(to) + " do not"});
  }
  for (const Node& reading : under_key(keys, "false_readings").items) {
    const std::string& code = under_key(reading, "code").text;
    if (code.size() == 2 && is_object(thing_of(code))) continue;
    findings.errors.push_back({reading.where, quote(code) + " is no code of a thing on the water, such as SI or 0E"});
  }
  for (const auto& [code, effect, where] : under_key(keys, "codes").entries) {
    if (effect.is_null() || (code.size() == 2 && thing_of(code) == Thing::other)) continue;
    findings.errors.push_back(
        {effect.where,
         quote(code) + " cannot be a plugin's own code, which has two characters and is none of the game's"});
  }
}

void warn_of_rules(const Map& map, const Node& keys, std::vector<Diagnostic>& warnings) {
  for (const char* key : {"fortresses", "sirens", "enemy_cells", "patrols"})
    warn_of_land(map, under_key(keys, key), warnings);
  warn_of_spawns(map, under_key(keys, "spawns"), warnings);
  warn_of_land(map, under_key(keys, "portals"), warnings);
  for (const Node& gate : under_key(keys, "gates").items) warn_of_land(map, under_key(gate, "opened_by"), warnings);
}

}  // namespace mapsight::board
