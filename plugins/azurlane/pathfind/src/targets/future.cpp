#include "targets/future.hpp"

namespace mapsight::pathfind {

int overdue_enemies(const Sea& sea) {
  int due = -sea.battles;
  for (const board::Spawn& spawn : sea.spawns) due += spawn.battle <= sea.battles ? spawn.enemy + spawn.siren : 0;
  for (const SeaCell& cell : sea.cells)
    due -= (cell.thing == Thing::enemy || cell.thing == Thing::siren) && !cell.fortress ? 1 : 0;
  return due;
}

std::optional<int> battles_to_boss(const Sea& sea) {
  const auto spawn = std::ranges::find_if(sea.spawns, [](const board::Spawn& one) { return one.boss > 0; });
  if (spawn == sea.spawns.end()) return std::nullopt;
  return std::max(spawn->battle - sea.battles, 0);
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

Futures::Futures(const Sea& sea)
    : sea_(sea),
      pools_{{Thing::enemy, &board::Spawn::enemy, free_cells(sea, Ground::enemy)},
             {Thing::siren, &board::Spawn::siren, free_cells(sea, Ground::siren)},
             {Thing::mystery, &board::Spawn::mystery, free_cells(sea, Ground::mystery)},
             {Thing::boss, &board::Spawn::boss, free_cells(sea, Ground::boss)}} {
  Pool& enemies = pools_.front();
  const auto unseen = [&](int cell) {
    return sea.cells[cell].thing == Thing::unknown || sea.cells[cell].suspected == Thing::enemy;
  };
  enemies.unseen = std::stable_partition(enemies.cells.begin(), enemies.cells.end(), unseen) - enemies.cells.begin();
  enemies.overdue = overdue_enemies(sea);
}

const Future& Futures::draw(std::mt19937& random) {
  future_.clear();
  for (const Pool& pool : pools_) {
    shuffled_ = pool.cells;
    std::size_t taken = 0;
    const auto spawn = [&](int battle, int count, std::size_t among) {  // some steps of a Fisher-Yates shuffle
      for (; count > 0 && taken < among; --count, ++taken) {
        std::swap(shuffled_[taken], shuffled_[taken + pick(random, among - taken)]);
        future_.push_back({battle, shuffled_[taken], pool.thing});
      }
    };
    spawn(sea_.battles, pool.overdue, pool.unseen);
    for (const board::Spawn& wave : sea_.spawns) {
      if (wave.battle > sea_.battles) spawn(wave.battle, wave.*pool.count, shuffled_.size());
    }
  }
  return future_;
}

}  // namespace mapsight::pathfind
