#pragma once

#include <bitset>

#include "routing/route.hpp"

namespace mapsight::pathfind {

/// Estimates how many hostiles will stand between the fleet and the boss when it appears.
///
/// It imagines futures from the spawn table, with a fixed seed, and judges every move by the same ones, so that chance
/// cancels when moves are compared. A future is one bit of each cell's word, so one flood fill serves them all.
class Lookahead {
 public:
  /// `sea` must outlive it.
  explicit Lookahead(const Sea& sea);

  /// The fewest fights to the boss from the end of `leg`, or from the boss fleet if that is another, once the spawns up
  /// to the boss's own have fallen and with no more battles spent: the mean over the futures and the boss's cells. A
  /// closed gate counts as a fight, unless this leg opens it.
  double fights_after(const Leg& leg);

  /// With this many, the standard error of a chance is at most 0.03.
  static constexpr std::size_t futures = 256;
  /// Counting stops here. It is also the price of a boss that cannot be reached at all.
  static constexpr int most_fights = 32;

 private:
  using Set = std::bitset<futures>;

  void block(const Leg& leg);
  void spread();

  const Sea& sea_;
  std::vector<int> bosses_;
  std::vector<Set> hostile_;  ///< by cell, as are the next four: the futures in which it holds a hostile
  std::vector<Set> blocked_;  ///< the same after the leg, and with closed gates
  std::vector<Set> reached_;  ///< those in which the fleet can enter it, with the fights counted so far
  std::vector<Set> crossed_;  ///< those in which it can also leave
  std::vector<char> queued_;
  std::vector<int> queue_;
};

}  // namespace mapsight::pathfind
