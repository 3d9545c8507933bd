#pragma once

#include "future.hpp"
#include "policy.hpp"
#include "route.hpp"

namespace mapsight::pathfind {

/// One playing of a map by one fleet, which sees the whole board.
///
/// Nothing appears twice on a cell, so where the spawns fall does not depend on the moves. The seed settles it at the
/// start, and every policy meets the same game. A policy is given `sea()`, which shows none of that in advance.
class Game {
 public:
  /// The fleet starts on one of the map's start cells. Throws Error for a map without one, or without a boss.
  Game(const board::Map& map, const Costs& costs, std::uint32_t seed);

  [[nodiscard]] const Sea& sea() const { return sea_; }
  [[nodiscard]] bool won() const { return won_; }
  /// The fights since the boss appeared, but its own.
  [[nodiscard]] int extra_fights() const { return std::max(sea_.battles - boss_battle_ - (won_ ? 1 : 0), 0); }

  /// Sails a leg, and takes or beats what is at its end. A battle brings on its spawns.
  void sail(const Leg& leg);

 private:
  void spawn();

  Sea sea_;
  Future future_;
  int boss_battle_;
  bool won_ = false;
};

struct Outcome {
  bool won = false;  ///< false if the fleet was left with nothing that it could reach
  int extra_fights = 0;
  int cost = 0;  ///< of all the moves
};

Outcome play(Game game, const Policy& policy);

}  // namespace mapsight::pathfind
