#pragma once

#include <mapsight/board/rules/chance.hpp>

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// Something that appears on a cell once `battle` battles are won.
struct Arrival {
  int battle = 0;
  int cell = nowhere;
  Thing thing = Thing::enemy;
};

/// In no order.
using Future = std::vector<Arrival>;

using board::pick;

/// The battles to win before the boss appears; empty if the spawn table has no boss.
std::optional<int> battles_to_boss(const Sea& sea);

/// How many hostiles the spawn table has brought by now that are neither beaten nor on the board.
int overdue_enemies(const Sea& sea);

/// The cells that have room for a spawn of this ground: nothing has appeared on them yet, as far as is known.
std::vector<int> free_cells(const Sea& sea, Ground ground);

/// The cells on which the boss is, or else may be by now unseen, or else may yet appear.
std::vector<int> boss_cells(const Sea& sea);

/// Draws the ways in which a map may go on. Each spawn falls uniformly on a free cell of its kind, and is lost if
/// there is none. Enemies that the table says are there already, but are not on the board, fall on unseen cells.
class Futures {
 public:
  explicit Futures(const Sea& sea);

  /// The result lasts until the next call.
  const Future& draw(std::mt19937& random);

 private:
  struct Pool {
    Thing thing;
    int board::Spawn::*count;
    std::vector<int> cells;  ///< unseen ones first
    std::size_t unseen = 0;
    int overdue = 0;
  };

  const Sea& sea_;
  std::vector<Pool> pools_;
  std::vector<int> shuffled_;
  Future future_;
};

}  // namespace mapsight::pathfind
