#include "files/map_form.hpp"

#include "files/cell_keys.hpp"
#include "files/map_checks.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void describe(Record<Spawn>& spawn) {
  const auto count = [](const std::string& things) {
    return Spec{.help = "How many " + things + " appear.", .unit = things, .min = 0, .max = 1000};
  };
  spawn.required("battle", &Spawn::battle,
                 {.help = "The battles won by then.", .unit = "battles", .min = 0, .max = most_battles});
  spawn.field("boss", &Spawn::boss, count("bosses"), Presence::rare);
  spawn.field("siren", &Spawn::siren, count("sirens"), Presence::rare);
  spawn.field("enemy", &Spawn::enemy, count("enemies"), Presence::rare);
  spawn.field("mystery", &Spawn::mystery, count("mysteries"), Presence::rare);
}

void describe(Record<SirenMoves>& moves) {
  moves.field("every", &SirenMoves::every,
              {.help = "Fleet moves between one's own, for each kind.", .unit = "moves", .min = 1, .max = 100});
  moves.field("reach", &SirenMoves::reach, {.help = "The longest move.", .unit = "cells", .min = 1, .max = 100});
}

/// The same keys, with the defaults of ordinary enemies.
struct EnemyMoves {
  SirenMoves moves = Map{}.enemy_moves;
};

void describe(Record<EnemyMoves>& enemies) { enemies.include(&EnemyMoves::moves, describe); }

void describe(Record<Battery>& battery) {
  battery.required("cell", &Battery::cell, {.help = "Where it stands."});
  battery.required("facing", &Battery::facing,
                   {.help = "The way it fires.", .choices = {"right", "down", "left", "up"}});
}

void describe(Record<CodeAt>& reading) {
  reading.required("cell", &CodeAt::cell, {.help = "Where the scenery is."});
  reading.required("code", &CodeAt::code, {.help = "What it is read as; 0E stands for any enemy."});
}

void describe(Record<Gate>& gate) {
  gate.required("cells", &Gate::cells, {.help = "The cells that are shut."});
  gate.required("opened_by", &Gate::opened_by, {.help = "The cells that must all be cleared."});
}

namespace {

Node written_weights(const Map& map) {
  if (std::ranges::all_of(map.layout, [](const Tile& tile) { return tile.weight == 0; })) return {};
  return text_rows(table_rows(map.layout, [](const Tile& tile) { return Node::of_number(tile.weight).text; }));
}

void read_weights(Map& map, const Node& rows, const Node& /*node*/) {
  constexpr double heaviest = 1e6;
  if (rows.is_null()) return;
  const auto fault = [](CellIndex cell, const std::string& word) {
    return "the weight of " + cell_name(cell) + " is " + quote(word) + "; it must be a number within a million";
  };
  const Grid<double> weights = read_numbers(rows, "the table of weights", map.layout, -heaviest, heaviest, fault);
  for (const CellIndex cell : weights.places()) map.layout[cell].weight = weights[cell];
}

/// The table is kept in order, with one row for a battle.
void read_spawns(Map& map, const std::vector<Spawn>& given, const Node& /*node*/) {
  for (const Spawn& spawn : given) {
    auto row = std::ranges::lower_bound(map.spawns, spawn.battle, {}, &Spawn::battle);
    if (row == map.spawns.end() || row->battle != spawn.battle) row = map.spawns.insert(row, {.battle = spawn.battle});
    for (const Spawned& kind : spawned_things) (*row).*kind.count += spawn.*kind.count;
  }
}

Named<Effect> written_codes(const Map& map) {
  Named<Effect> effects;
  for (const auto& [code, effect] : map.own_codes) effects.emplace_back(code, effect);
  return effects;
}

void read_codes(Map& map, const Named<Effect>& effects, const Node& /*node*/) {
  for (const auto& [code, effect] : effects) map.own_codes.push_back({code, effect});
}

}  // namespace

void describe_layout(Record<Map>& map) {
  // The other keys are checked against the layout, so read_layout() is called before any of them is read.
  map.derived(
      "layout", [](const Map& m) { return text_rows(table_rows(m.layout, &Tile::code)); },
      [](Map&, const Node&, const Node&) {},
      {.help = "Rows of the codes -- ++ SP __ ME MB MM MS MA, as a block of text or a list."});
}

void describe_rules(Record<Map>& map) {
  map.field("ambush", &Map::ambush, {.help = "Whether fleets can be ambushed."});
  map.field("step_limit", &Map::step_limit,
            {.help = "The longest move; 0 for no limit.", .unit = "cells", .min = 0, .max = 1000}, Presence::rare);
  map.field("poor_data", &Map::poor_data, {.help = "Whether the spawn table and spawn cells are not to be trusted."},
            Presence::rare);
  map.field("siren_moves", &Map::siren_moves, {.help = "How sirens move, if they do."}, Presence::rare);
  map.derived(
      "enemy_moves", [](const Map& m) { return EnemyMoves{m.enemy_moves}; },
      [](Map& m, const EnemyMoves& given, const Node&) { m.enemy_moves = given.moves; },
      {.help = "How ordinary enemies move, if they do."}, Presence::rare);
  map.field("fortresses", &Map::fortresses, {.help = "Cells that hold a fortress from the start, seen or not."},
            Presence::rare);
  map.field("sirens", &Map::sirens, {.help = "Cells that hold a siren from the start, seen or not."}, Presence::rare);
  map.field("enemy_cells", &Map::enemy_cells,
            {.help = "Where enemies appear, if that is not on the layout's ME cells."}, Presence::rare);
  map.field("patrols", &Map::patrols, {.help = "Rows of cells. An enemy that cannot be seen bounces along each."},
            Presence::rare);
  map.field("boss_stages", &Map::boss_stages, {.help = "Whether what looks like the boss on an MS cell is a siren."},
            Presence::rare);
  map.field("mystery_enemies", &Map::mystery_enemies, {.help = "Whether a mystery may bring an extra enemy."},
            Presence::rare);
  map.field("decoys", &Map::decoys, {.help = "Whether some enemies vanish with no battle."}, Presence::rare);
  map.derived("spawns", &Map::spawns, read_spawns, {.help = "What appears once so many battles are won."});
  map.field("walls", &Map::walls, {.help = "Pairs of neighbouring cells with a wall between them."}, Presence::rare);
  map.field("portals", &Map::portals, {.help = "Pairs of cells: entering the first leads to the second."},
            Presence::rare);
  map.field("gates", &Map::gates, {.help = "Cells that are shut until others are cleared."}, Presence::rare);
  map.field("batteries", &Map::batteries,
            {.help = "Shore batteries. Each closes three cells, until a move ends next to it."}, Presence::rare);
  map.field("maze", &Map::maze, {.help = "Groups of cells, each closed for three moves in its turn."}, Presence::rare);
  map.field("covered", &Map::covered, {.help = "Cells that scenery always hides."}, Presence::rare);
  map.field("false_readings", &Map::false_readings, {.help = "Scenery that is read as a thing, and is to be ignored."},
            Presence::rare);
  map.derived("codes", written_codes, read_codes,
              {.help = "What each code from a plugin's own detector does to a fleet.",
               .choices = {"none", "hostile", "obstacle", "pickup"}},
              Presence::rare);
  map.derived("weights", written_weights, read_weights,
              {.help = "Rows of numbers, one for each cell: targets with lower ones go first."}, Presence::rare);
}

void describe(Record<Map>& map) {
  describe_layout(map);
  map.then([](Map& m, const Node& keys) { m.layout = read_layout(keys, map_shape()); });
  describe_rules(map);
}

const Shape& map_shape() { return Codec<Map>::keys().shape(); }

Map read_map(const Node& keys, Findings& findings) {
  if (keys.find("layout") == nullptr) return {};
  try {
    Map map = Codec<Map>::read(keys, map_shape());
    check_rules(map, keys, findings);
    warn_of_rules(map, keys, findings.warnings);
    return map;
  } catch (const PipelineError& error) {
    findings.errors.insert(findings.errors.end(), error.faults().begin(), error.faults().end());
    return {};
  }
}

Shape clear_mode_shape() {
  Shape shape{.kind = Shape::Kind::record};
  for (const char* name : {"layout", "spawns", "fortresses", "sirens", "poor_data"}) {
    Field& field = shape.fields.emplace_back(*std::ranges::find(map_shape().fields, name, &Field::name));
    field.shape.nullable = true;
    field.fallback = Node{};
  }
  return shape;
}

Node in_clear_mode(Node keys, const Node& differences) {
  constexpr std::array<std::string_view, 11> kept{
      "layout",          "spawns",    "walls",          "weights", "sirens", "boss_stages",
      "mystery_enemies", "poor_data", "false_readings", "covered", "codes"};
  const auto differs = [&](const std::string& key) {
    const Node* other = differences.find(key);
    return other != nullptr && !other->is_null();
  };
  std::erase_if(keys.entries, [&](const Node::Entry& entry) {
    return std::ranges::count(kept, entry.key) == 0 || differs(entry.key);
  });
  for (const Node::Entry& entry : differences.entries) {
    if (differs(entry.key)) keys.entries.push_back(entry);
  }
  return keys;
}

}  // namespace mapsight::board
