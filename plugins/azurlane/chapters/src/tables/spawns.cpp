#include "tables/draft.hpp"
#include "tables/terrain.hpp"

namespace mapsight::chapters {
namespace {

constexpr int most_spawned = 1000;  // battles, or things in one of them

/// Adds a list of counts, one for each battle, as far as there are cells for them. An enemy leaves a wreck, so its
/// cell serves once. A siren sails away from its cell, and a mystery is taken.
void add_waves(const Datum& counts, int board::Spawn::*thing, std::size_t cells, Draft& draft) {
  const std::vector<Datum> waves = counts.items();
  if (waves.size() > most_spawned) counts.refuse("it lists over " + counted(most_spawned, "battle"));
  int room = static_cast<int>(cells);
  for (int battle = 0; battle < std::ssize(waves); ++battle) {
    const int count = std::min(waves[battle].integer(0, most_spawned), room);
    if (count > 0) draft.spawn(battle).*thing += count;
    if (thing == &board::Spawn::enemy) room -= count;
  }
}

/// A map may have groups of cells, each with waves of its own.
void add_groups(const Datum& record, Draft& draft) {
  const std::vector<Datum> groups = record.field("grids_group_list").items();
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const std::vector<Datum> cells = groups[i].items();
    for (const Datum& cell : cells) draft.map.enemy_cells.push_back(draft.cell(cell));
    add_waves(record.field("enemy_refresh").item(i), &board::Spawn::enemy, cells.size(), draft);
  }
  std::ranges::sort(draft.map.enemy_cells, {}, [](CellIndex cell) { return std::pair(cell.row, cell.col); });
}

/// Each stage comes so many battles after the one before it is beaten.
void add_boss_stages(const Datum& record, Draft& draft) {
  const std::vector<Datum> waits = record.field("boss_refresh").items();
  if (waits.empty() || waits.size() > most_spawned) record.refuse("a boss has from 1 to 1000 stages");
  int battle = -1;
  for (const Datum& wait : waits) {
    battle += 1 + wait.integer(0, most_spawned);
    board::Spawn& spawn = draft.spawn(battle);
    ++(&wait == &waits.back() ? spawn.boss : spawn.siren);
  }
  draft.map.boss_stages = true;
  draft.distrust("the tables do not say where the boss appears; write MS for its early stages and MB for the last");
}

bool is_won_by_the_boss(const Source& source) {
  constexpr int beat_the_boss = 1;
  return std::ranges::any_of(source.field("win_condition").items(),
                             [](const Datum& condition) { return condition.item(0).integer() == beat_the_boss; });
}

}  // namespace

void read_spawns(const Source& source, Draft& draft) {
  const auto add = [&](const char* field, int board::Spawn::*thing, std::string_view code) {
    add_waves(source.field(field), thing, cells_coded(draft.map, code).size(), draft);
  };
  add("enemy_refresh", &board::Spawn::enemy, "ME");
  add("elite_refresh", &board::Spawn::enemy, elite_code);
  add("ai_refresh", &board::Spawn::siren, "MS");
  add("box_refresh", &board::Spawn::mystery, "MM");
  if (const std::optional<Datum> groups = source.tables->enemy_groups.find(source.id)) add_groups(*groups, draft);

  if (!is_won_by_the_boss(source)) {
    draft.left_out.insert("how the map is won, which is not by beating a boss");
  } else if (const std::optional<Datum> stages = source.tables->boss_stages.find(source.id)) {
    add_boss_stages(*stages, draft);
  } else {
    draft.spawn(source.field("boss_refresh").integer(0, most_spawned)).boss = 1;
    if (!cells_coded(draft.map, "MB").empty()) return;
    draft.distrust("the tables do not say where the boss appears");
    draft.left_out.insert("the boss's cells, and any stages that it has");
  }
}

}  // namespace mapsight::chapters
