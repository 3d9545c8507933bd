#include "targets/lookahead.hpp"

#include <utility>

#include "targets/future.hpp"

namespace mapsight::pathfind {

Lookahead::Lookahead(const Sea& sea) : sea_(sea), bosses_(boss_cells(sea)), hostile_(sea.size()), queued_(sea.size()) {
  for (int cell = 0; cell < sea.size(); ++cell) {
    if (sea.cells[cell].hostile()) hostile_[cell].set();
  }
  const int boss_battle = sea.battles + battles_to_boss(sea).value_or(0);
  Futures possible(sea);
  std::mt19937 random;
  for (std::size_t future = 0; future < futures; ++future) {
    for (const Arrival& arrival : possible.draw(random)) {
      const bool blocks = arrival.thing == Thing::enemy || arrival.thing == Thing::siren;
      if (blocks && arrival.battle <= boss_battle) hostile_[arrival.cell].set(future);
    }
  }
}

double Lookahead::fights_after(const Leg& leg) {
  if (bosses_.empty()) return 0;
  block(leg);
  reached_.assign(sea_.size(), {});
  crossed_.assign(sea_.size(), {});
  reached_[sea_.boss_fleet != nowhere ? sea_.boss_fleet : leg.fleet].set();

  // The mean of a count is the sum over n of the chance that it exceeds n.
  std::size_t total = 0;
  for (int fights = 0; fights < most_fights; ++fights) {
    spread();
    std::size_t short_of_boss = 0;
    for (const int boss : bosses_) short_of_boss += futures - reached_[boss].count();
    if (short_of_boss == 0) break;
    total += short_of_boss;
  }
  return static_cast<double>(total) / static_cast<double>(futures * bosses_.size());
}

void Lookahead::block(const Leg& leg) {
  blocked_ = hostile_;
  const bool fought = sea_.cells[leg.end].hostile();
  if (fought) blocked_[leg.end].reset();
  const auto turned = [&](int key) { return sea_.cells[key].cleared || (fought && key == leg.end); };
  for (const SeaGate& gate : sea_.gates) {
    if (std::ranges::all_of(gate.keys, turned)) continue;
    for (const int cell : gate.cells) blocked_[cell].set();
  }
}

/// Allows one more fight: every cell reached so far may be crossed, and the fleet sails on until it is blocked again.
void Lookahead::spread() {
  queue_.clear();
  const auto cross = [&](int cell, const Set& in) {
    if ((in & ~crossed_[cell]).none()) return;
    crossed_[cell] |= in;
    if (std::exchange(queued_[cell], 1) == 0) queue_.push_back(cell);
  };
  for (int cell = 0; cell < sea_.size(); ++cell) cross(cell, reached_[cell]);
  for (std::size_t done = 0; done < queue_.size();) {
    const int cell = queue_[done++];
    queued_[cell] = 0;
    const Set from = crossed_[cell];
    const auto enter = [&](int next) {
      if (next == nowhere || sea_.cells[next].closure == board::Closure::obstacle) return;
      reached_[next] |= from;
      cross(next, from & ~blocked_[next]);
    };
    std::ranges::for_each(sea_.cells[cell].next, enter);
    enter(sea_.cells[cell].portal);
  }
}

}  // namespace mapsight::pathfind
