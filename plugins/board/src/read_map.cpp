#include <cctype>

#include "cell_math.hpp"
#include "map_data.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

Grid<Tile> read_layout(const Node& node, Findings& findings) {
  const Table table = read_table(node, "the layout", findings);
  Grid<Tile> layout(table.columns(), table.rows());
  for (const CellIndex cell : table.places()) {
    const auto& [code, where] = table[cell];
    std::string upper = code;
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    const auto* known = std::ranges::find(ground_codes, upper);
    if (known == ground_codes.end()) {
      findings.errors.push_back({where, "the layout has the unknown code " + quote(code) + " at " + cell_name(cell) +
                                            "; the codes are -- ++ SP __ ME MB MM MS MA"});
      continue;
    }
    layout[cell] = {static_cast<Ground>(known - ground_codes.begin()), code};
  }
  return layout;
}

void read_weights(const Node& node, Grid<Tile>& layout, Findings& findings) {
  constexpr double heaviest = 1e6;
  const std::string subject = "the table of weights";
  const Table table = read_table(node, subject, findings);
  if (!check_size(table, layout.columns(), layout.rows(), subject, findings)) return;
  for (const CellIndex cell : table.places()) {
    const auto& [word, where] = table[cell];
    const std::optional<double> weight = Node{.kind = Node::Kind::scalar, .text = word}.number();
    if (weight && std::abs(*weight) <= heaviest) {
      layout[cell].weight = *weight;
    } else {
      findings.errors.push_back({where, "the weight of " + cell_name(cell) + " is " + quote(word) +
                                            "; it must be a number within a million"});
    }
  }
}

std::vector<Spawn> read_spawns(std::vector<Located<Spawn>> given, const Grid<Tile>& layout, Findings& findings) {
  std::ranges::stable_sort(given, {}, [](const Located<Spawn>& entry) { return entry.value.battle; });
  std::vector<Spawn> spawns;
  for (const auto& [spawn, where] : given) {
    const std::string battle = "battle " + std::to_string(spawn.battle);
    if (!spawns.empty() && spawns.back().battle == spawn.battle) {
      findings.warnings.push_back({where, battle + " is in the spawn table twice; the two are added up"});
    } else {
      spawns.push_back({.battle = spawn.battle});
    }
    for (const Spawned& kind : spawned_things) {
      const int count = spawns.back().*kind.count += spawn.*kind.count;
      const auto room = std::ranges::count(layout, kind.ground, &Tile::ground);
      if (spawn.*kind.count == 0 || count <= room) continue;
      findings.warnings.push_back(
          {where, battle + " spawns " + name_of(kind.thing) + ": " + std::to_string(count) + ", but the layout has " +
                      (room > 0 ? "only " + std::to_string(room) : "no") + ' ' + name_of(kind.ground) + " for it"});
    }
  }
  return spawns;
}

/// Reads a cell that fleets are to enter.
CellIndex read_water(const CellName& name, const Grid<Tile>& layout, Findings& findings) {
  const std::size_t errors = findings.errors.size();
  const CellIndex cell = read_cell(name, layout, findings);
  if (findings.errors.size() == errors && layout[cell].ground == Ground::land) {
    findings.warnings.push_back({name.where, cell_name(cell) + " is land, which no fleet can enter"});
  }
  return cell;
}

void read_obstacles(const MapData& data, Map& map, Findings& findings) {
  for (const auto& [from, to] : data.walls) {
    const std::size_t errors = findings.errors.size();
    const Link wall{read_cell(from, map.layout, findings), read_cell(to, map.layout, findings)};
    if (findings.errors.size() == errors && steps_between(wall.from, wall.to) != 1) {
      findings.errors.push_back({from.where, "a wall lies between two cells that share a side; " +
                                                 cell_name(wall.from) + " and " + cell_name(wall.to) + " do not"});
    }
    map.walls.push_back(wall);
  }
  for (const auto& [from, to] : data.portals) {
    map.portals.push_back({read_water(from, map.layout, findings), read_water(to, map.layout, findings)});
  }
  for (const GateData& gate : data.gates) {
    map.gates.push_back({.cells = read_cells(gate.cells, map.layout, findings)});
    for (const CellName& key : gate.opened_by)
      map.gates.back().opened_by.push_back(read_water(key, map.layout, findings));
  }
}

}  // namespace

CellIndex read_cell(const CellName& name, const Grid<Tile>& layout, Findings& findings) {
  const std::optional<CellIndex> cell = parse_cell_name(name.value);
  if (cell && layout.contains(*cell)) return *cell;
  findings.errors.push_back({name.where, quote(name.value) + " is no cell of this map, which runs from A1 to " +
                                             cell_name({layout.columns() - 1, layout.rows() - 1})});
  return {};
}

std::vector<CellIndex> read_cells(const std::vector<CellName>& names, const Grid<Tile>& layout, Findings& findings) {
  std::vector<CellIndex> cells;
  cells.reserve(names.size());
  for (const CellName& name : names) cells.push_back(read_cell(name, layout, findings));
  return cells;
}

Map read_map(const MapData& data, Findings& findings) {
  Map map{.layout = read_layout(data.layout, findings),
          .ambush = data.ambush,
          .step_limit = data.step_limit,
          .siren_moves = data.siren_moves};
  if (map.layout.empty()) return map;
  if (!data.weights.is_null()) read_weights(data.weights, map.layout, findings);
  map.spawns = read_spawns(data.spawns, map.layout, findings);
  read_obstacles(data, map, findings);
  return map;
}

}  // namespace mapsight::board
