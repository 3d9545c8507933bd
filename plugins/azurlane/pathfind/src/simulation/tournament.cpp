#include "simulation/tournament.hpp"

#include "simulation/foresight.hpp"

namespace mapsight::pathfind {
namespace {

Tally tally_games(const board::Map& map, const Costs& costs, Seeds seeds, const auto& outcome_of) {
  Tally tally;
  for (int i = 0; i < seeds.count; ++i) {
    const GameResult outcome = outcome_of(Game(map, costs, seeds.first + i));
    tally += outcome.won ? Tally{.won = 1, .extra_fights = outcome.extra_fights, .cost = outcome.cost}
                         : Tally{.unfinished = 1};
  }
  return tally;
}

}  // namespace

Tally& Tally::operator+=(const Tally& more) {
  won += more.won;
  unfinished += more.unfinished;
  extra_fights += more.extra_fights;
  cost += more.cost;
  return *this;
}

Tally tally_policy(const board::Map& map, const Policy& policy, Seeds seeds) {
  return tally_games(map, policy.costs, seeds, [&](Game game) { return play(std::move(game), policy); });
}

Tally tally_foresight(board::Map map, Seeds seeds) {
  map.siren_moves = map.enemy_moves = {};
  map.batteries.clear();
  map.maze.clear();
  map.patrols.clear();
  map.decoys = false;
  return tally_games(map, {}, seeds, [](const Game& game) {
    const std::optional<int> fewest = fewest_extra_fights(game);
    return GameResult{.won = fewest.has_value(), .extra_fights = fewest.value_or(0)};
  });
}

std::vector<Tally> Comparison::totals() const {
  std::vector<Tally> sums(players.size());
  for (const auto& map : maps) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += map.second[i];
  }
  return sums;
}

}  // namespace mapsight::pathfind
