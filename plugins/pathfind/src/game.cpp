#include "game.hpp"

#include "target.hpp"

namespace mapsight::pathfind {

Game::Game(const board::Map& map, const Costs& costs, std::uint32_t seed)
    : sea_(chart(board::starting_board(map), costs)), boss_battle_(battles_to_boss(sea_).value_or(0)) {
  for (SeaCell& cell : sea_.cells) {
    if (cell.thing == Thing::unknown) cell.thing = cell.ground == Ground::ammo ? Thing::ammo : Thing::nothing;
  }
  const std::vector<int> starts = free_cells(sea_, Ground::fleet_start);
  if (starts.empty()) throw Error("map " + quote(map.name) + " has no SP cell for the fleet to start on");
  if (!battles_to_boss(sea_) || boss_cells(sea_).empty()) {
    throw Error("map " + quote(map.name) + " has no boss to play for: it needs an MB cell and a spawn with `boss: 1`");
  }

  // The name keeps maps from sharing their luck, and seed_seq keeps the stream apart from that of Lookahead.
  std::vector<std::uint32_t> words{seed};
  for (const unsigned char letter : map.name) words.push_back(letter);
  std::seed_seq sequence(words.begin(), words.end());
  std::mt19937 random(sequence);

  sea_.fleet = starts[pick(random, starts.size())];
  sea_.battles = -1;  // so that the first spawns are still to come
  future_ = Futures(sea_).draw(random);
  const auto known = [&](std::string_view letters, char unknown) {
    std::string choices(letters);
    std::erase(choices, unknown);
    return choices[pick(random, choices.size())];
  };
  for (Arrival& arrival : future_)
    arrival.code = {known(board::codes::enemy_sizes, '0'), known(board::codes::hulls, 'E')};
  sea_.battles = 0;
  spawn();
}

void Game::sail(const Leg& leg) {
  sea_.fleet = leg.fleet;
  // A fleet that wins on a portal is carried on, and fights again if a hostile is at the far end.
  for (const int stop : {leg.end, leg.fleet}) {
    SeaCell& cell = sea_.cells[stop];
    const bool fight = cell.hostile();
    won_ = won_ || cell.thing == Thing::boss;
    cell.thing = Thing::nothing;
    if (!fight) continue;
    cell.cleared = true;
    ++sea_.battles;
    spawn();
  }
}

void Game::spawn() {
  for (const Arrival& arrival : future_) {
    if (arrival.battle != sea_.battles || arrival.cell == sea_.fleet) continue;
    sea_.cells[arrival.cell].thing = arrival.thing;
    sea_.cells[arrival.cell].code = arrival.code;
  }
}

Outcome play(Game game, const Policy& policy) {
  int cost = 0;
  while (!game.won()) {  // each leg takes something off the board
    const Target target = choose_target(game.sea(), policy);
    if (!target.route) return {};
    const Leg leg = first_leg(game.sea(), *target.route);
    cost += leg.cost;
    game.sail(leg);
  }
  return {.won = true, .extra_fights = game.extra_fights(), .cost = cost};
}

}  // namespace mapsight::pathfind
