#include "targets/playout.hpp"

#include <bit>

#include "targets/future.hpp"
#include "targets/lookahead.hpp"

namespace mapsight::pathfind {
namespace {

constexpr std::size_t most_nodes = 64;
constexpr int most_battles_ahead = 16;
// More of any of these three gained nothing on the campaign's games from seed 1001 on.
constexpr std::size_t played_futures = 24;
constexpr std::size_t last_waves = 24;
constexpr int positions_searched = 30;  // in each future

constexpr std::uint64_t bit_of(int node) { return std::uint64_t{1} << static_cast<unsigned>(node); }

/// Takes the lowest node out of a set.
int pop_node(std::uint64_t& nodes) {
  const int node = std::countr_zero(nodes);
  nodes &= nodes - 1;
  return node;
}

/// The cells on which a fleet may be held up, or may start a move.
std::vector<int> cells_that_matter(const Sea& sea) {
  std::vector<int> cells;
  for (int i = 0; i < sea.size(); ++i) {
    const SeaCell& cell = sea.cells[i];
    const bool spawn_cell = cell.ground == Ground::boss ||
                            (!cell.cleared && (cell.ground == Ground::enemy || cell.ground == Ground::siren));
    const auto shuts = [&](const SeaGate& gate) {
      return std::ranges::count(gate.cells, i) + std::ranges::count(gate.keys, i) > 0;
    };
    const bool goal = cell.effect == board::Effect::pickup || cell.supply > 0;
    if (spawn_cell || goal || cell.hostile() || cell.fleet || std::ranges::any_of(sea.gates, shuts)) cells.push_back(i);
  }
  return cells;
}

}  // namespace

bool Playout::suits(const Sea& sea) {
  const int battles = battles_to_boss(sea).value_or(0);
  return battles > 1 && battles <= most_battles_ahead && cells_that_matter(sea).size() <= most_nodes;
}

std::size_t Playout::EndingHash::operator()(const Ending& ending) const {
  constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
  return static_cast<std::size_t>(((ending.hostile * golden + ending.used) * golden + ending.fleet) * golden >> 32U);
}

Playout::Playout(const Sea& sea)
    : sea_(sea),
      cells_(cells_that_matter(sea)),
      node_of_(sea.size(), nowhere),
      boss_battle_(battles_to_boss(sea).value_or(0)) {
  for (int node = 0; node < std::ssize(cells_); ++node) {
    node_of_[cells_[node]] = node;
    if (sea.cells[cells_[node]].hostile()) start_.hostile |= bit_of(node);
  }
  start_.used = start_.hostile;
  for (const int cell : boss_cells(sea)) bosses_ |= bit_of(node_of_[cell]);
  for (const SeaGate& gate : sea.gates) {
    auto& [cells, keys] = gates_.emplace_back();
    for (const int cell : gate.cells) cells |= bit_of(node_of_[cell]);
    for (const int key : gate.keys) keys |= bit_of(node_of_[key]);
  }
  link_nodes();

  waves_.resize(boss_battle_ + 1);
  waves_[0].enemy = overdue_enemies(sea);
  for (const board::Spawn& spawn : sea.spawns) {
    if (spawn.battle > sea.battles && spawn.battle - sea.battles <= boss_battle_)
      waves_[spawn.battle - sea.battles] = spawn;
  }
  Sample sample;
  for (const int cell : free_cells(sea, Ground::enemy)) sample.enemies.push_back(node_of_[cell]);
  for (const int cell : free_cells(sea, Ground::siren)) sample.sirens.push_back(node_of_[cell]);
  std::mt19937 random;
  while (samples_.size() < played_futures + last_waves) {
    for (std::vector<std::uint8_t>* order : {&sample.enemies, &sample.sirens}) {
      for (std::size_t i = order->size(); i > 1; --i) std::swap((*order)[i - 1], (*order)[pick(random, i)]);
    }
    samples_.push_back(sample);
  }
}

void Playout::link_nodes() {
  std::vector<int> visited_from(sea_.size(), nowhere);
  std::vector<int> queue;
  for (const int start : cells_) {
    Nodes& links = links_.emplace_back();
    queue.assign(1, start);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const SeaCell& here = sea_.cells[queue[head]];
      for (const int next : {here.next[0], here.next[1], here.next[2], here.next[3], here.portal}) {
        if (next == nowhere || sea_.cells[next].closure == board::Closure::obstacle ||
            std::exchange(visited_from[next], start) == start)
          continue;
        if (node_of_[next] == nowhere) {
          queue.push_back(next);
        } else {
          links |= bit_of(node_of_[next]);
        }
      }
    }
  }
  distance_.assign(cells_.size(), most_nodes);
  Nodes within = bosses_;
  for (int distance = 0; distance < std::ssize(cells_); ++distance) {
    for (Nodes nodes = within; nodes != 0;) {
      const int node = pop_node(nodes);
      if (distance_[node] < distance) continue;
      distance_[node] = distance;
      within |= links_[node];
    }
  }
}

/// All that is reached from `reached` by crossing those of `crossable` that have been reached.
Playout::Nodes Playout::spread(Nodes reached, Nodes crossable) const {
  for (Nodes open = reached & crossable; open != 0; open = reached & crossable) {
    crossable &= ~open;
    while (open != 0) reached |= links_[pop_node(open)];
  }
  return reached;
}

Playout::Nodes Playout::reach(int from, Nodes blocked) const { return spread(bit_of(from) | links_[from], ~blocked); }

/// The cells of the gates that still have a key standing.
Playout::Nodes Playout::shut(Nodes hostile) const {
  Nodes closed = 0;
  for (const auto& [cells, keys] : gates_) closed |= (keys & hostile) != 0 ? cells : 0;
  return closed;
}

/// Wave 0 is of the enemies that are due and not on the board, which can only be where nobody has looked.
Playout::Nodes Playout::wave(const Sample& sample, int battle, Nodes used) const {
  Nodes spawned = 0;
  const auto take = [&](const std::vector<std::uint8_t>& order, int count) {
    for (auto node = order.begin(); count > 0 && node != order.end(); ++node) {
      if ((used & bit_of(*node)) != 0 || (battle == 0 && !sea_.cells[cells_[*node]].may_hide_hostile())) continue;
      spawned |= bit_of(*node);
      --count;
    }
  };
  take(sample.enemies, waves_[battle].enemy);
  take(sample.sirens, waves_[battle].siren);
  return spawned;
}

int Playout::boss_fleet_or(int node) const { return sea_.boss_fleet != nowhere ? node_of_[sea_.boss_fleet] : node; }

/// The sum over the boss's cells of the fewest fights on the way there.
int Playout::fights_to_bosses(int from, Nodes blocked) const {
  int total = 0;
  Nodes reached = reach(from, blocked);
  for (int fights = 0; fights < Lookahead::most_fights && (bosses_ & ~reached) != 0; ++fights) {
    total += std::popcount(bosses_ & ~reached);
    reached = spread(reached, reached | ~blocked);
  }
  return total;
}

/// The expected extra fights from a position whose last battle has just been won.
double Playout::ending(const Position& position) {
  const int from = boss_fleet_or(position.fleet);
  const Nodes blocked = position.hostile | shut(position.hostile);
  const double bosses = std::popcount(bosses_);
  if (waves_.back().enemy + waves_.back().siren == 0) return fights_to_bosses(from, blocked) / bosses;
  const auto [known, is_new] = endings_.try_emplace({position.hostile, position.used, from});
  if (!is_new) return known->second;
  int total = 0;
  for (const Sample& sample : std::span(samples_).last(last_waves)) {
    total += fights_to_bosses(from, blocked | wave(sample, boss_battle_, position.used));
  }
  return known->second = total / (bosses * last_waves);
}

/// Beats `target`, and returns the least that any order of the battles after it leaves, as far as there is work left.
double Playout::best_after(Position position, int target, const Sample& sample, double bound) {
  if ((position.hostile & bit_of(target)) != 0) {
    position.hostile &= ~bit_of(target);
    position.fleet = target;
    if (++position.battles == boss_battle_) {
      --work_left_;
      return ending(position);
    }
    const Nodes spawned = wave(sample, position.battles, position.used);
    position.hostile |= spawned;
    position.used |= spawned;
  }
  const Nodes closed = shut(position.hostile);
  Nodes targets = reach(position.fleet, position.hostile | closed) & position.hostile & ~closed;
  if (targets == 0) return ending(position);

  // The most promising first: by the fights that each leaves on the way to the boss, and then by nearness to it.
  std::array<std::tuple<int, int, int>, most_nodes> order;
  std::size_t count = 0;
  while (targets != 0) {
    const int node = pop_node(targets);
    const Nodes rest = position.hostile & ~bit_of(node);
    order.at(count++) = {fights_to_bosses(boss_fleet_or(position.fleet), rest | shut(rest)), distance_[node], node};
  }
  std::sort(order.begin(), order.begin() + count);
  double best = bound;
  for (std::size_t i = 0; i < count && best > 0 && (i == 0 || work_left_ > 0); ++i) {
    best = std::min(best, best_after(position, std::get<2>(order.at(i)), sample, best));
  }
  return best;
}

double Playout::fights_after(const Leg& leg, double enough) {
  const int end = node_of_[leg.end];
  if (end == nowhere) return Lookahead::most_fights;  // a portal's hostile is a node, so this is no target
  double total = 0;
  for (const Sample& sample : std::span(samples_).first(played_futures)) {
    Position position = start_;
    const Nodes hidden = wave(sample, 0, position.used | bit_of(end));
    position.hostile |= hidden;
    position.used |= hidden;
    position.fleet = end;
    work_left_ = positions_searched;
    total += best_after(position, end, sample, Lookahead::most_fights);
    if (total > enough * played_futures) return Lookahead::most_fights;
  }
  return total / played_futures;
}

}  // namespace mapsight::pathfind
