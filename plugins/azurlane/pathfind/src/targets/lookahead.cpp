#include "targets/lookahead.hpp"

#include <utility>

#include "targets/future.hpp"

namespace mapsight::pathfind {
namespace {

// More futures cost time, and gained little on the campaign's games from seed 1001 on.
constexpr std::size_t futures = 32;
constexpr std::size_t last_waves_in_each = 24;
constexpr std::size_t last_waves_in_one = 64;  // where nothing else is uncertain, and one future serves
// Past either of these only the next battle is played, which bounds the time.
constexpr int most_played_battles = 16;
constexpr int most_played_nodes = 64;

Nodes set_of(std::span<const int> nodes, std::size_t first, std::size_t count) {
  Nodes set = 0;
  for (std::size_t i = first; i < std::min(first + count, nodes.size()); ++i) set |= bit_of(nodes[i]);
  return set;
}

}  // namespace

bool Lookahead::suits(const Sea& sea) { return !boss_cells(sea).empty() && node_cells(sea).size() <= most_nodes; }

Lookahead::Lookahead(const Sea& sea)
    : sea_(sea),
      graph_(sea),
      bosses_(graph_.nodes(boss_cells(sea))),
      boss_battle_(battles_to_boss(sea).value_or(0)),
      horizon_(boss_battle_ > most_played_battles || graph_.size() > most_played_nodes ? 1 : std::max(boss_battle_, 1)),
      distance_(graph_.size(), -1) {
  Nodes present = 0;
  for (int cell = 0; cell < sea.size(); ++cell) present |= sea.cells[cell].hostile() ? bit_of(graph_.node(cell)) : 0;
  std::vector<int> unseen;
  for (const Thing thing : blocking_things) {
    std::vector<int>& nodes = free_.emplace_back();
    for (const int cell : free_cells(sea, spawned_kind(thing)->ground)) {
      nodes.push_back(graph_.node(cell));
      if (thing == Thing::enemy && sea.cells[cell].may_hide_hostile()) unseen.push_back(nodes.back());
    }
  }
  bool certain = unseen.empty() || overdue_enemies(sea) == 0;
  for (const Thing thing : blocking_things) certain = certain && spawned(thing, 0, horizon_ - 1) == 0;
  while (futures_.size() < (certain ? 1 : futures)) futures_.push_back(draw_future(present, unseen));
}

/// spawned_between(), with battles counted from now.
int Lookahead::spawned(Thing thing, int since, int until) const {
  return spawned_between(*sea_.map, *spawned_kind(thing), sea_.battles + since, sea_.battles + until);
}

std::vector<int> Lookahead::free_nodes(std::size_t kind, Nodes arrived) const {
  std::vector<int> nodes = free_[kind];
  std::erase_if(nodes, [&](int node) { return (arrived & bit_of(node)) != 0; });
  return nodes;
}

/// Enemies that are due and not on the board can only be where nobody has looked.
Lookahead::Future Lookahead::draw_future(Nodes present, std::vector<int>& unseen) {
  const int overdue = unseen.empty() ? 0 : overdue_enemies(sea_);
  board::draw_cells(unseen, overdue, random_);
  Future future(horizon_, present | set_of(unseen, 0, overdue));
  for (std::size_t kind = 0; kind < free_.size(); ++kind) {
    const Thing thing = blocking_things.at(kind);
    std::vector<int> order = free_nodes(kind, future.front());
    board::draw_cells(order, spawned(thing, 0, horizon_ - 1), random_);
    for (int battle = 1; battle < horizon_; ++battle) future[battle] |= set_of(order, 0, spawned(thing, 0, battle));
  }
  return future;
}

/// Samples of what spawns from the horizon until the boss appears. They are dealt like hands of cards, so that all
/// cells come up equally often, and the mean for a single spawn is exact.
const std::vector<Nodes>& Lookahead::last_waves(Nodes arrived) {
  std::vector<Nodes>& waves = last_waves_[arrived];
  if (!waves.empty()) return waves;
  waves.resize(1);
  const std::size_t samples = futures_.size() == 1 ? last_waves_in_one : last_waves_in_each;
  for (std::size_t kind = 0; kind < free_.size(); ++kind) {
    std::vector<int> deck = free_nodes(kind, arrived);
    const auto hand = std::min<std::size_t>(spawned(blocking_things.at(kind), horizon_ - 1, boss_battle_), deck.size());
    if (hand == 0) continue;
    const std::size_t hands = deck.size() / hand;
    const std::size_t least = hand == 1 && waves.size() == 1 ? 1 : std::max(waves.size(), samples);
    const std::vector<Nodes> others = std::exchange(waves, {});
    while (waves.size() < least) {
      board::draw_cells(deck, deck.size(), random_);
      for (std::size_t i = 0; i < hands; ++i)
        waves.push_back(others[waves.size() % others.size()] | set_of(deck, i * hand, hand));
    }
  }
  return waves;
}

/// The fights to the boss if no more battles are spent, with a shut gate as one: the mean over the last waves and the
/// boss's cells.
double Lookahead::fights_left(const Position& position) {
  const int from = sea_.boss_fleet != nowhere ? graph_.node(sea_.boss_fleet) : position.fleet;
  const auto [known, is_new] = fights_left_.try_emplace({position.arrived, position.cleared, from});
  if (!is_new) return known->second;
  const Nodes blocked = position.hostile() | graph_.shut(position.cleared);
  const std::vector<Nodes>& waves = last_waves(position.arrived);
  int total = 0;
  for (const Nodes wave : waves) total += graph_.fights(from, bosses_, blocked | wave);
  return known->second = total / static_cast<double>(waves.size() * count_nodes(bosses_));
}

/// The position after the battle that leaves the fewest fights, or else is nearest the boss; empty if none is in reach.
std::optional<Lookahead::Position> Lookahead::best_battle(const Position& position) {
  const Nodes shut = graph_.shut(position.cleared);
  const Nodes targets = graph_.reach(position.fleet, position.hostile() | shut) & position.hostile() & ~shut;
  std::optional<Position> best;
  std::pair least(std::numeric_limits<double>::max(), 0);
  for_each_node(targets, [&](int node) {
    if (distance_[node] < 0) distance_[node] = graph_.fights(node, bosses_, ~Nodes{0});
    if (std::pair(0.0, distance_[node]) >= least) return;
    const Position next{position.arrived, position.cleared | bit_of(node), node};
    if (const std::pair rank(fights_left(next), distance_[node]); rank < least) {
      least = rank;
      best = next;
    }
  });
  return best;
}

double Lookahead::fights_after(const Leg& leg, double enough) {
  const Nodes stops = graph_.nodes(std::array{leg.end, leg.fleet});
  double mean = 0;
  for (const Future& future : futures_) {
    Position position{future.front(), future.front() & stops, graph_.node(leg.fleet)};
    for (int won = count_nodes(position.cleared); won < std::min(horizon_, boss_battle_); ++won) {
      position.arrived = future[won];
      position = best_battle(position).value_or(position);
    }
    position.arrived = future.back();
    mean += fights_left(position) / static_cast<double>(futures_.size());
    if (mean > enough) return most_fights;
  }
  return mean;
}

}  // namespace mapsight::pathfind
