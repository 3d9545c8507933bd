#include "tables/draft.hpp"

namespace mapsight::chapters {
namespace {

Node node_of(int number) { return Node::of_number(number); }
Node node_of(CellIndex cell) { return Node::of_text(cell_name(cell)); }
Node node_of(const board::Link& link) { return Node::of_list({node_of(link.from), node_of(link.to)}); }
Node node_of(const board::Gate& gate);

Node node_of(const board::Battery& battery) {
  constexpr std::array directions{"right", "down", "left", "up"};
  const Node facing = Node::of_text(directions.at(static_cast<std::size_t>(battery.facing)));
  return Node::of_mapping({{"cell", node_of(battery.cell)}, {"facing", facing}});
}

Node node_of(const board::Spawn& spawn) {
  Node row = Node::of_mapping({{"battle", node_of(spawn.battle)}});
  for (const auto& [key, count] :
       {std::pair{"enemy", spawn.enemy}, {"siren", spawn.siren}, {"mystery", spawn.mystery}, {"boss", spawn.boss}}) {
    if (count > 0) row.entries.push_back({key, node_of(count)});
  }
  return row;
}

template <class T>
Node node_of(const std::vector<T>& values) {
  Node list = Node::of_list({});
  for (const T& value : values) list.items.push_back(node_of(value));
  return list;
}

Node node_of(const board::Gate& gate) {
  return Node::of_mapping({{"cells", node_of(gate.cells)}, {"opened_by", node_of(gate.opened_by)}});
}

Node node_of(const board::Grid<board::Tile>& layout) {
  std::string rows;
  for (const CellIndex cell : layout.places())
    rows += layout[cell].code + (cell.col + 1 < layout.columns() ? ' ' : '\n');
  return Node::of_text(rows);
}

Node node_of(const board::SirenMoves& moves) {
  return Node::of_mapping({{"every", node_of(moves.every)}, {"reach", node_of(moves.reach)}});
}

Node node_of(bool flag) { return Node::of_boolean(flag); }

/// Adds the keys in which a map differs from another.
struct Differences {
  const board::Map* map;
  const board::Map* other;
  Node keys = Node::of_mapping({});

  template <class T>
  void add(const char* key, T board::Map::*member) {
    if (map->*member != other->*member) keys.entries.push_back({key, node_of(map->*member)});
  }
};

}  // namespace

Node board_keys(const board::Map& map, const board::Map* clear_mode) {
  using board::Map;
  const Map defaults{.ambush = !map.ambush};  // `ambush` is always written
  Differences normal{&map, &defaults};
  normal.add("layout", &Map::layout);
  normal.add("spawns", &Map::spawns);
  normal.add("ambush", &Map::ambush);
  normal.add("step_limit", &Map::step_limit);
  normal.add("siren_moves", &Map::siren_moves);
  normal.add("sirens", &Map::sirens);
  normal.add("enemy_cells", &Map::enemy_cells);
  normal.add("mystery_enemies", &Map::mystery_enemies);
  normal.add("boss_stages", &Map::boss_stages);
  normal.add("walls", &Map::walls);
  normal.add("portals", &Map::portals);
  normal.add("fortresses", &Map::fortresses);
  normal.add("gates", &Map::gates);
  normal.add("batteries", &Map::batteries);
  normal.add("maze", &Map::maze);
  normal.add("poor_data", &Map::poor_data);
  if (clear_mode == nullptr) return normal.keys;

  Differences clear{clear_mode, &map};
  clear.add("layout", &Map::layout);
  clear.add("spawns", &Map::spawns);
  clear.add("sirens", &Map::sirens);
  clear.add("poor_data", &Map::poor_data);
  if (!clear.keys.entries.empty()) normal.keys.entries.push_back({"when_clear", clear.keys});
  return normal.keys;
}

}  // namespace mapsight::chapters
