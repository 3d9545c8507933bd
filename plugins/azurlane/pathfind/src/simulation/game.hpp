#pragma once

#include "routing/route.hpp"
#include "targets/future.hpp"
#include "targets/policy.hpp"

namespace mapsight::pathfind {

/// One playing of a map by the rules, by one fleet that sees the whole board. There are no ambushes, which a route's
/// cost stands for, and no enemies from mysteries.
///
/// The seed settles the order of the spawn cells at the start, so every policy meets the same game. A policy is given
/// `sea()`, which shows none of that in advance.
class Game {
 public:
  /// The fleet starts on one of the map's start cells. Throws Error for a map without one, or without a boss.
  Game(const board::Map& map, const Costs& costs, std::uint32_t seed);

  [[nodiscard]] Sea sea() const { return chart(setting_->map, state_, setting_->costs); }
  [[nodiscard]] bool won() const { return state_.won; }
  /// The fights since the boss appeared, but its own.
  [[nodiscard]] int extra_fights() const {
    return std::max(state_.battles - setting_->boss_battle - (won() ? 1 : 0), 0);
  }

  /// Makes a route's clicks until the board changes, and returns their cost; empty if the rules refuse the first.
  std::optional<int> sail(const Sea& sea, const Route& route);

 private:
  struct Setting {
    board::Map map;
    Costs costs;
    int boss_battle = 0;
  };

  std::shared_ptr<const Setting> setting_;  ///< shared by the copies of a game
  board::Luck luck_{0};
  board::State state_;
};

struct GameResult {
  bool won = false;  ///< false if the fleet was left with nothing that it could reach
  int extra_fights = 0;
  int cost = 0;  ///< of all the moves
};

GameResult play(Game game, const Policy& policy);

}  // namespace mapsight::pathfind
