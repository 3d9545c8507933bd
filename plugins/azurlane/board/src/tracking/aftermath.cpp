#include "tracking/aftermath.hpp"

#include <mapsight/board/rules.hpp>

#include "tracking/counts.hpp"

namespace mapsight::board {
namespace {

/// Where no table counts them: about how many of each of `spawned_things` a map opens with, and a battle brings.
constexpr std::array<std::array<double, 4>, 2> usual_spawns{{{0.2, 0.7, 3, 0.7}, {0.2, 0.15, 1.2, 0.2}}};
constexpr double early_boss = 0.03;  // on each battle: a table may have the boss's battle wrong
constexpr double chases = 0.75;      // that a hostile makes for the nearest fleet, and does not go elsewhere

double mass_of(const Hypothesis& one, Thing thing) {
  double mass = 0;
  for (const PerThing& cell : one.cells) mass += cell[thing];
  return mass;
}

/// Shares `count` things among the cells by `liking`, as far as they have room. Returns how many found some.
template <class Liking>
double scatter(const Map& map, Hypothesis& one, Thing thing, double count, double most, Liking liking) {
  std::vector<std::pair<CellIndex, double>> shares;
  double total = 0;
  for (const CellIndex cell : one.cells.places()) {
    const bool open = is_water(map, cell) && (thing == Thing::boss || !one.game.has_fleet(cell));
    const double share = open ? liking(cell) * one.cells[cell][Thing::nothing] : 0;
    if (share > 0) shares.emplace_back(cell, share);
    total += share;
  }
  for (const auto& [cell, share] : shares) one.cells[cell].add(thing, std::min(count * share / total, most * share));
  return std::min(count, total);
}

void spawn_kind(const Map& map, Hypothesis& one, const Spawned& kind) {
  const int battle = one.game.battles;
  const bool counted = table_counts(map, kind.thing);
  int listed = spawned_between(map, kind, battle - 1, battle);
  if (battle == 0 && kind.thing == Thing::siren) listed = std::max(0, listed - static_cast<int>(map.sirens.size()));
  double count = counted ? listed : usual_spawns.at(battle > 0 ? 1 : 0).at(&kind - spawned_things.data());
  if (counted && kind.thing == Thing::boss) {
    one.standing.boss += std::exchange(listed, 0);
    count = std::max(battle > 0 ? early_boss : 0, one.standing.boss - mass_of(one, Thing::boss));
  }
  if (count <= 0) return;
  const double elsewhere = spawns_anywhere(map, kind) ? 0.2 : 0;
  const double placed = scatter(map, one, kind.thing, count, counted ? 50 : 0.4, [&](CellIndex cell) {
    const Square& square = one.game.cells[cell];
    const double again = square.gone != kind.thing ? 1 : kind.thing == Thing::mystery ? 0.5 : 0.02;
    const Ground ground = spawn_ground(map, cell);
    return again * (ground == kind.ground ? 1 : ground == Ground::unknown ? 0.2 : elsewhere);
  });
  if (counted && listed > 0) one.standing.*kind.count += static_cast<int>(std::lround(placed));
}

/// The chance that a hostile of a kind has its turn after the latest move.
double chance_of_turn(const Map& map, Thing thing, int moves) {
  const SirenMoves* rule = moves_of(map, thing);
  if (rule == nullptr) return 0;
  if (thing == Thing::enemy) return 1.0 / rule->every.front();  // each has a count of its own
  const auto due = std::ranges::count_if(rule->every, [&](int every) { return is_turn(every, moves); });
  return static_cast<double>(due) / static_cast<double>(rule->every.size());
}

void move_kind(const Map& map, Hypothesis& one, Thing thing, double turn) {
  const Grid<PerThing> before = one.cells;
  const std::vector<CellIndex> places = before.places();
  State& game = one.game;
  for (const CellIndex from : places) {
    const double mass = turn * before[from][thing];
    if (mass < 0.01 || !is_free_to_move(map, game, thing, from)) continue;
    const Grid<Reach> reach = hostile_reach(map, game, thing, from);
    const CellIndex goal = chase(map, game, thing, from, reach);
    const auto in_reach = [&](CellIndex to) {
      const int steps = reach[to].steps;
      return steps == 0 || (steps > 0 && steps <= moves_of(map, thing)->reach && hostile_may_stop(game, thing, to));
    };
    const auto ends = static_cast<double>(std::ranges::count_if(places, in_reach));
    one.cells[from].add(thing, -mass);
    for (const CellIndex to : places) {
      if (in_reach(to)) one.cells[to].add(thing, mass * ((1 - chases) / ends + (to == goal ? chases : 0)));
    }
    if (mass > 0.5) std::swap(game.cells[from].piece, game.cells[goal].piece);
  }
}

/// After moves that nobody witnessed, the hostiles that move may be anywhere on these cells.
void disperse(const Map& map, Hypothesis& one, const std::vector<CellIndex>& cells) {
  for (const Thing mover : {Thing::siren, Thing::enemy}) {
    const double left = moves_of(map, mover) != nullptr ? chases * mass_of(one, mover) : 0;
    if (left <= 0) continue;
    for (const CellIndex cell : cells) one.cells[cell].add(mover, -chases * one.cells[cell][mover]);
    scatter(map, one, mover, left, 1, [](CellIndex) { return 1.0; });
  }
}

}  // namespace

Piece piece_of(Thing thing) {
  return {.thing = thing,
          .effect = hostile(thing)            ? Effect::hostile
                    : thing == Thing::mystery ? Effect::pickup
                                              : Effect::none};
}

void suppose_pieces(Hypothesis& one, double least) {
  auto square = one.game.cells.begin();
  for (const PerThing& cell : one.cells) {
    const Thing thing = cell[Thing::nothing] > 1 - least ? Thing::nothing : cell.likeliest();
    const bool stands = cell[thing] >= least && thing != Thing::submarine;
    square->shut = stands && thing == Thing::land;
    (square++)->piece = piece_of(stands && thing != Thing::land ? thing : Thing::nothing);
  }
}

void spawn(const Map& map, Hypothesis& one) {
  redistribute(map, one, [&] {
    for (const Spawned& kind : spawned_things) spawn_kind(map, one, kind);
  });
}

double sirens_to_move(const Map& map, const Hypothesis& one, const Outcome& outcome) {
  if (chance_of_turn(map, Thing::siren, one.game.moves) == 0) return 0;
  const int battles = one.game.battles;
  double count = table_counts(map, Thing::siren) ? one.standing.siren : mass_of(one, Thing::siren);
  count += spawned_between(map, *spawned_kind(Thing::siren), battles - outcome.battles, battles);
  for (const Fleet& fleet : one.game.fleets) count -= fleet.cell ? one.cells[*fleet.cell][Thing::siren] : 0;
  return std::max(0.0, std::round(count));
}

void predict_aftermath(const Map& map, Hypothesis& one, const Outcome& outcome) {
  if (outcome.battles > 0) spawn(map, one);
  const auto is_mystery = [](const Outcome::Taken& taken) { return taken.piece.thing == Thing::mystery; };
  if (map.mystery_enemies && std::ranges::any_of(outcome.taken, is_mystery)) {
    const auto open_sea = [&](CellIndex cell) { return spawn_ground(map, cell) == Ground::sea ? 1.0 : 0.0; };
    redistribute(map, one, [&] { scatter(map, one, Thing::enemy, 2 * chances::mystery_enemy, 1, open_sea); });
  }
  for (const Thing thing : {Thing::siren, Thing::enemy}) {
    const double turn = chance_of_turn(map, thing, one.game.moves);
    if (turn == 0 || mass_of(one, thing) < 0.01) continue;
    redistribute(map, one, [&] {
      suppose_pieces(one, 0.5);
      move_kind(map, one, thing, turn);
    });
  }
}

Hypotheses unwitnessed_battle(const Map& map, const Hypothesis& one, double chance) {
  Hypotheses all;
  for (const Thing thing : {Thing::enemy, Thing::siren}) {
    if (thing == Thing::siren && mass_of(one, thing) < 0.5) continue;
    Hypothesis& next = all.emplace_back(one.branch(chance));
    double beatable = 0;
    redistribute(map, next, [&] {
      std::vector<CellIndex> cells = next.cells.places();
      std::erase_if(cells, [&](CellIndex cell) { return !is_water(map, cell) || is_fixed(map, next.game, cell); });
      for (const CellIndex cell : cells) beatable += next.cells[cell][thing];
      for (const CellIndex cell : cells)
        next.cells[cell].add(thing, -next.cells[cell][thing] / std::max(1.0, beatable));
      int& standing = next.standing.*spawned_kind(thing)->count;
      standing = std::max(0, standing - (beatable > 0.5 ? 1 : 0));
      disperse(map, next, cells);
    });
    next.weight *= beatable > 0.5 ? 1 : 0.05;
    next.gaps = true;
    ++next.game.battles;
    spawn(map, next);
  }
  return all;
}

}  // namespace mapsight::board
