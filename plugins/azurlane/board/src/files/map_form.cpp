#include "files/map_form.hpp"

#include <cctype>

#include "files/form.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {

void declare(Form& form, Spawn& spawn) {
  const auto count = [](const std::string& things) {
    return Spec{.help = "How many " + things + " appear.", .unit = things, .min = 0, .max = 1000};
  };
  form.key("battle", spawn.battle,
           {.help = "The battles won by then.", .unit = "battles", .min = 0, .max = most_battles}, Form::required);
  form.rare("boss", spawn.boss, count("bosses"));
  form.rare("siren", spawn.siren, count("sirens"));
  form.rare("enemy", spawn.enemy, count("enemies"));
  form.rare("mystery", spawn.mystery, count("mysteries"));
}

void declare(Form& form, SirenMoves& moves) {
  form.key("every", moves.every,
           {.help = "Fleet moves between one's own, for each kind.", .unit = "moves", .min = 1, .max = 100});
  form.key("reach", moves.reach, {.help = "The longest move.", .unit = "cells", .min = 1, .max = 100});
}

void declare(Form& form, Battery& battery) {
  form.key("cell", battery.cell, {.help = "Where it stands."}, Form::required);
  form.key("facing", battery.facing, {.help = "The way it fires.", .choices = {"right", "down", "left", "up"}},
           Form::required);
}

void declare(Form& form, CodeAt& reading) {
  form.key("cell", reading.cell, {.help = "Where the scenery is."}, Form::required);
  form.key("code", reading.code, {.help = "What it is read as; 0E stands for any enemy."}, Form::required);
  if (form.reading() && (reading.code.size() != 2 || !is_object(thing_of(reading.code)))) {
    form.error(quote(reading.code) + " is no code of a thing on the water, such as SI or 0E");
  }
}

namespace {

/// A cell that fleets are to enter.
Form::Part water_cell(const Map& map, CellIndex& cell) {
  return [&](Form& form) {
    const std::size_t errors = form.reading() ? form.findings().errors.size() : 0;
    form.value(cell);
    if (form.reading() && form.findings().errors.size() == errors && !is_water(map, cell)) {
      form.warn(cell_name(cell) + " is land, which no fleet can enter");
    }
  };
}

Form::Part water_cells(const Map& map, std::vector<CellIndex>& cells) {
  return [&](Form& form) { form.list(cells, [&](Form& item, CellIndex& cell) { water_cell(map, cell)(item); }); };
}

template <class T>
Form::Use unless_empty(const std::vector<T>& items) {
  return items.empty() ? Form::omitted : Form::usual;
}

void declare_weights(Form& form, Grid<Tile>& layout) {
  constexpr double heaviest = 1e6;
  const std::string subject = "the table of weights";
  if (form.reading() && form.node().is_null()) return;
  const Table table =
      form.table(subject, table_rows(layout, [](const Tile& tile) { return Node::of_number(tile.weight).text; }));
  if (!form.reading() || !check_size(table, layout.columns(), layout.rows(), subject, form.findings())) return;
  for (const CellIndex cell : table.places()) {
    const auto& [word, where] = table[cell];
    const std::optional<double> weight = Node{.kind = Node::Kind::scalar, .text = word}.number();
    if (weight && std::abs(*weight) <= heaviest) {
      layout[cell].weight = *weight;
    } else {
      form.findings().errors.push_back({where, "the weight of " + cell_name(cell) + " is " + quote(word) +
                                                   "; it must be a number within a million"});
    }
  }
}

/// Adds a row that has been read to the table, which stays in order.
void add_spawn(Form& form, Map& map, const Spawn& spawn) {
  const std::string battle = "battle " + std::to_string(spawn.battle);
  auto row = std::ranges::lower_bound(map.spawns, spawn.battle, {}, &Spawn::battle);
  if (row != map.spawns.end() && row->battle == spawn.battle) {
    form.warn(battle + " is in the spawn table twice; the two are added up");
  } else {
    row = map.spawns.insert(row, {.battle = spawn.battle});
  }
  const std::vector<CellIndex> places = map.layout.places();
  for (const Spawned& kind : spawned_things) {
    const int count = (*row).*kind.count += spawn.*kind.count;
    if (spawn.*kind.count == 0 || map.poor_data) continue;
    const auto room =
        std::ranges::count_if(places, [&](CellIndex cell) { return spawn_ground(map, cell) == kind.ground; });
    if (count <= room) continue;
    form.warn(battle + " spawns " + name_of(kind.thing) + ": " + std::to_string(count) + ", but the layout has " +
              (room > 0 ? "only " + std::to_string(room) : "no") + ' ' + name_of(kind.ground) + " for it");
  }
}

void declare_spawns(Form& form, Map& map) {
  std::vector<Spawn> given;
  form.list(form.reading() ? given : map.spawns, [&](Form& item, Spawn& spawn) {
    declare(item, spawn);
    if (item.reading()) add_spawn(item, map, spawn);
  });
}

void declare_wall(Form& form, Link& wall) {
  const std::size_t errors = form.reading() ? form.findings().errors.size() : 0;
  declare(form, wall);
  if (!form.reading() || form.findings().errors.size() > errors || steps_between(wall.from, wall.to) == 1) return;
  form.findings().errors.push_back(
      {form.node().items.front().where, "a wall lies between two cells that share a side; " + cell_name(wall.from) +
                                            " and " + cell_name(wall.to) + " do not"});
}

void declare_own_codes(Form& form, std::vector<OwnCode>& own) {
  std::vector<std::string> names;
  std::ranges::transform(own, std::back_inserter(names), &OwnCode::code);
  form.entries(names, [&](Form& entry, const std::string& code) {
    const auto known = std::ranges::find(own, code, &OwnCode::code);
    Effect effect = known != own.end() ? known->effect : Effect::none;
    declare(entry, effect);
    if (!entry.reading()) return;
    if (code.size() != 2 || thing_of(code) != Thing::other) {
      entry.error(quote(code) + " cannot be a plugin's own code, which has two characters and is none of the game's");
    }
    own.push_back({code, effect});
  });
}

void declare_barriers(Form& form, Map& map) {
  form.part("walls", {.help = "Pairs of neighbouring cells with a wall between them."}, unless_empty(map.walls),
            [&](Form& walls) { walls.list(map.walls, declare_wall); });
  form.part("portals", {.help = "Pairs of cells: entering the first leads to the second."}, unless_empty(map.portals),
            [&](Form& portals) {
              portals.list(map.portals, [&](Form& item, Link& portal) {
                item.items(2, true,
                           [&](Form& end, std::size_t i) { water_cell(map, i == 0 ? portal.from : portal.to)(end); });
              });
            });
  form.part("gates", {.help = "Cells that are shut until others are cleared."}, unless_empty(map.gates),
            [&](Form& gates) {
              gates.list(map.gates, [&](Form& item, Gate& gate) {
                item.key("cells", gate.cells, {.help = "The cells that are shut."}, Form::required);
                item.part("opened_by", {.help = "The cells that must all be cleared."}, Form::required,
                          water_cells(map, gate.opened_by));
              });
            });
  form.rare("batteries", map.batteries,
            {.help = "Shore batteries. Each closes three cells, until a move ends next to it."});
  form.rare("maze", map.maze, {.help = "Groups of cells, each closed for three moves in its turn."});
}

void declare_hostiles(Form& form, Map& map) {
  const auto cells = [&](const std::string& name, std::vector<CellIndex>& member, const std::string& help) {
    form.part(name, {.help = help}, unless_empty(member), water_cells(map, member));
  };
  form.rare("siren_moves", map.siren_moves, {.help = "How sirens move, if they do."});
  form.rare("enemy_moves", map.enemy_moves, {.help = "How ordinary enemies move, if they do."}, Map{}.enemy_moves);
  cells("fortresses", map.fortresses, "Cells that hold a fortress from the start, seen or not.");
  cells("sirens", map.sirens, "Cells that hold a siren from the start, seen or not.");
  cells("enemy_cells", map.enemy_cells, "Where enemies appear, if that is not on the layout's ME cells.");
  form.part("patrols", {.help = "Rows of cells. An enemy that cannot be seen bounces along each."},
            unless_empty(map.patrols), [&](Form& patrols) {
              patrols.list(map.patrols, [&](Form& item, std::vector<CellIndex>& patrol) {
                water_cells(map, patrol)(item);
                if (item.reading() && patrol.empty()) item.error("a patrol needs at least one cell");
              });
            });
  form.rare("boss_stages", map.boss_stages, {.help = "Whether what looks like the boss on an MS cell is a siren."});
  form.rare("mystery_enemies", map.mystery_enemies, {.help = "Whether a mystery may bring an extra enemy."});
  form.rare("decoys", map.decoys, {.help = "Whether some enemies vanish with no battle."});
}

}  // namespace

void declare_layout(Form& form, Map& map) {
  const Spec spec{.help = "Rows of the codes -- ++ SP __ ME MB MM MS MA, as a block of text or a list."};
  form.part("layout", spec, Form::usual, [&](Form& rows) {
    const Table table = rows.table("the layout", table_rows(map.layout, &Tile::code));
    if (rows.reading()) map.layout = {table.columns(), table.rows()};
    for (const CellIndex cell : table.places()) {
      const auto& [code, where] = table[cell];
      std::string upper = code;
      for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
      const auto known = std::ranges::find(ground_codes, upper) - ground_codes.begin();
      if (known < std::ssize(ground_codes)) {
        map.layout[cell] = {static_cast<Ground>(known), code};
      } else {
        rows.findings().errors.push_back({where, "the layout has the unknown code " + quote(code) + " at " +
                                                     cell_name(cell) + "; the codes are -- ++ SP __ ME MB MM MS MA"});
      }
    }
  });
}

void declare_rules(Form& form, Map& map) {
  form.key("ambush", map.ambush, {.help = "Whether fleets can be ambushed."});
  form.rare("step_limit", map.step_limit,
            {.help = "The longest move; 0 for no limit.", .unit = "cells", .min = 0, .max = 1000});
  form.rare("poor_data", map.poor_data, {.help = "Whether the spawn table and spawn cells are not to be trusted."});
  declare_hostiles(form, map);
  form.part("spawns", {.help = "What appears once so many battles are won."}, Form::usual,
            [&](Form& spawns) { declare_spawns(spawns, map); });
  declare_barriers(form, map);
  form.rare("covered", map.covered, {.help = "Cells that scenery always hides."});
  form.rare("false_readings", map.false_readings, {.help = "Scenery that is read as a thing, and is to be ignored."});
  form.part("codes",
            {.help = "What each code from a plugin's own detector does to a fleet.",
             .choices = {"none", "hostile", "obstacle", "pickup"}},
            unless_empty(map.own_codes), [&](Form& own) { declare_own_codes(own, map.own_codes); });
  const bool weighted = std::ranges::any_of(map.layout, [](const Tile& tile) { return tile.weight != 0; });
  form.part("weights", {.help = "Rows of numbers, one for each cell: targets with lower ones go first."},
            weighted ? Form::usual : Form::omitted, [&](Form& weights) { declare_weights(weights, map.layout); });
}

const Shape& map_shape() {
  static const Shape shape = Form::shape_of([](Form& form) {
    Map map;
    declare_layout(form, map);
    declare_rules(form, map);
  });
  return shape;
}

Map read_map(const Node& keys, Findings& findings) {
  Map map;
  Form::read(keys, map.layout, findings, [&](Form& form) {
    declare_layout(form, map);
    if (!map.layout.empty()) declare_rules(form, map);
  });
  return map;
}

Shape clear_mode_shape() {
  Shape shape{.kind = Shape::Kind::record};
  for (const char* name : {"layout", "spawns", "fortresses"}) {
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
