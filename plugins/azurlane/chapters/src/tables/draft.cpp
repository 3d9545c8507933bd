#include "tables/draft.hpp"

#include <nlohmann/json.hpp>

namespace mapsight::chapters {
namespace {

/// A mystery draws one box from its cell's list.
bool has_mystery_enemies(const Source& source) {
  constexpr int enemy_box = 4001;
  std::vector<Datum> lists{source.field("random_box_list")};
  for (const Datum& cell : source.field("box_list").items()) lists.push_back(cell.item(2));
  return std::ranges::any_of(lists, [](const Datum& boxes) {
    return std::ranges::any_of(boxes.items(), [](const Datum& box) { return box.integer() == enemy_box; });
  });
}

void guess_moves(const Source& source, Draft& draft) {
  if (source.field("is_limit_move").integer() != 0) {
    draft.map.step_limit = 2;
    draft.guesses["step_limit"] = "the limit depends on your fleet's speed, and few fleets have less";
  }
  if (std::ranges::any_of(draft.map.spawns, &board::Spawn::siren) && !draft.map.boss_stages) {
    draft.map.siren_moves = {.every = {2, 3}, .reach = 2};
    draft.guesses["siren_moves"] = "the tables do not say how sirens move, and nearly all move in one of these ways";
  }
}

void check_boss_can_come(Draft& draft) {
  auto fights = std::ssize(draft.map.fortresses);
  for (const board::Spawn& spawn : draft.map.spawns) {
    if (spawn.boss > 0 && fights < spawn.battle) draft.distrust("the tables list too few enemies to bring the boss");
    fights += spawn.enemy + spawn.siren;
  }
}

void note_other_fields(const Source& source, Draft& draft) {
  if (!source.field("weather_grids").items().empty()) draft.left_out.insert("weather");
  if (!source.field("alarm_cell").items().empty()) draft.left_out.insert("alarm zones");
  if (source.field("support_group_num").integer() != 0) draft.left_out.insert("the support fleet's actions");
  if (source.field("is_air_attack").integer() != 0) draft.left_out.insert("air raids, which count as ambushes");
}

}  // namespace

Datum Source::field(const std::string& key) const {
  std::optional<Datum> other = clear_mode ? clear_mode->find(key) : std::nullopt;
  return other && other->json() != "&&" ? *std::move(other) : record.field(key);
}

CellIndex Draft::cell(const Datum& list, std::size_t first) const {
  const auto along = [&](std::size_t index, int start, int count) {
    return list.item(index).integer(start, start + count - 1) - start;
  };
  return {along(first + 1, origin.col, map.layout.columns()), along(first, origin.row, map.layout.rows())};
}

board::Spawn& Draft::spawn(int battle) {
  const auto row = std::ranges::lower_bound(map.spawns, battle, {}, &board::Spawn::battle);
  return row != map.spawns.end() && row->battle == battle ? *row : *map.spawns.insert(row, {.battle = battle});
}

void Draft::distrust(const std::string& why) {
  map.poor_data = true;
  guesses.try_emplace("poor_data", why);
}

std::string cell_names(const std::vector<CellIndex>& cells) {
  std::string names;
  for (const CellIndex cell : cells) names += (names.empty() ? "" : ", ") + cell_name(cell);
  return names;
}

Draft read_draft(const Source& source) {
  Draft draft;
  read_terrain(source, draft);
  read_buildings(source, draft);
  read_spawns(source, draft);
  read_events(source, draft);
  check_boss_can_come(draft);
  guess_moves(source, draft);
  note_other_fields(source, draft);
  draft.map.ambush = source.field("is_ambush").integer() != 0 || source.field("is_air_attack").integer() != 0;
  draft.map.mystery_enemies =
      has_mystery_enemies(source) && std::ranges::any_of(draft.map.spawns, &board::Spawn::mystery);
  return draft;
}

}  // namespace mapsight::chapters
