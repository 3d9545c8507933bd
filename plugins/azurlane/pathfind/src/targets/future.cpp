#include "targets/future.hpp"

namespace mapsight::pathfind {

std::optional<int> battles_to_boss(const Sea& sea) {
  const auto spawn = std::ranges::find_if(sea.map->spawns, [](const board::Spawn& one) { return one.boss > 0; });
  if (spawn == sea.map->spawns.end() || !table_counts(*sea.map, Thing::boss)) return std::nullopt;
  return std::max(spawn->battle - sea.battles, 0);
}

int overdue_enemies(const Sea& sea) {
  if (!table_counts(*sea.map, Thing::boss)) return 0;
  int due = -sea.battles;
  for (const Thing thing : blocking_things) {
    due += spawned_between(*sea.map, *spawned_kind(thing), -1, sea.battles);
    for (const SeaCell& cell : sea.cells) due -= cell.thing == thing && !cell.fortress ? 1 : 0;
  }
  return std::max(due, 0);
}

std::vector<int> free_cells(const Sea& sea, Ground ground) {
  std::vector<int> found;
  for (int i = 0; i < sea.size(); ++i) {
    const SeaCell& cell = sea.cells[i];
    const bool used = (cell.cleared && ground != Ground::boss) || cell.hostile() || cell.thing == Thing::mystery ||
                      cell.thing == Thing::land;
    if (cell.ground == ground && !used) found.push_back(i);
  }
  return found;
}

std::vector<int> boss_cells(const Sea& sea) {
  if (std::vector<int> bosses = cells_holding(sea, Thing::boss); !bosses.empty()) return bosses;
  std::vector<int> free = free_cells(sea, Ground::boss);
  const auto seen = [&](int cell) {
    return sea.cells[cell].thing != Thing::unknown && !sea.cells[cell].boss_suspected;
  };
  if (battles_to_boss(sea) == 0 && !std::ranges::all_of(free, seen)) std::erase_if(free, seen);
  return free;
}

}  // namespace mapsight::pathfind
