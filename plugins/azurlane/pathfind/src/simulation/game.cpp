#include "simulation/game.hpp"

#include "routing/clicks.hpp"
#include "routing/maze.hpp"

namespace mapsight::pathfind {

Game::Game(const board::Map& map, const Costs& costs, std::uint32_t seed) {
  const auto has = [&](Ground ground) { return std::ranges::count(map.layout, ground, &board::Tile::ground) > 0; };
  const auto boss = std::ranges::find_if(map.spawns, [](const board::Spawn& spawn) { return spawn.boss > 0; });
  if (!has(Ground::fleet_start)) throw Error("map " + quote(map.name) + " has no SP cell for the fleet to start on");
  if (boss == map.spawns.end() || !has(Ground::boss)) {
    throw Error("map " + quote(map.name) + " has no boss to play for: it needs an MB cell and a spawn with `boss: 1`");
  }
  setting_ = std::make_shared<const Setting>(Setting{map, costs, boss->battle});

  // The name keeps maps from sharing their luck, and seed_seq keeps the stream apart from that of Lookahead.
  std::vector<std::uint32_t> words{seed};
  for (const unsigned char letter : map.name) words.push_back(letter);
  std::seed_seq sequence(words.begin(), words.end());
  luck_.random.seed(sequence);
  luck_.ambush = luck_.mystery_enemy = 0;
  state_ = board::start_game(map, board::make_fleets(1, 1), luck_);
}

std::optional<int> Game::sail(const Sea& sea, const Route& route) {
  std::optional<int> cost;
  int reached = 0;
  for (const int click : clicks_along(sea, route)) {
    const board::Outcome outcome = board::apply_move(setting_->map, state_, sea.place(route.steps[click].cell), luck_);
    if (outcome.refusal != board::Illegal::none) break;
    cost = cost.value_or(0);
    while (reached < click) *cost += sea.cells[route.steps[++reached].cell].cost;
    if (route.steps[click].visit == Visit::boarding) {
      *cost += sea.cells[sea.cells[route.steps[click].cell].portal].cost;
      ++reached;
    }
    if (outcome.battles > 0 || !outcome.taken.empty() || !outcome.hostile_moves.empty() || !setting_->map.maze.empty())
      break;
  }
  return cost;
}

GameResult play(Game game, const Policy& policy) {
  constexpr int most_plans = 2000;  // a game that takes more is going round in circles
  int cost = 0;
  for (int plans = 0; !game.won(); ++plans) {
    const Sea sea = game.sea();
    const Target target = through_maze(sea, choose_target(sea, policy));
    const std::optional<int> leg = target.route && plans < most_plans ? game.sail(sea, *target.route) : std::nullopt;
    if (!leg) return {};
    cost += *leg;
  }
  return {.won = true, .extra_fights = game.extra_fights(), .cost = cost};
}

}  // namespace mapsight::pathfind
