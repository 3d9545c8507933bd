#include "tracking/counts.hpp"

#include <cmath>

namespace mapsight::board {
namespace {

constexpr float faint = 0.003F;  // a lesser chance is left out of the sums

/// The odds of one more of a kind than the table gives, and of one fewer.
std::pair<double, double> table_errors(const Map& map, const Hypothesis& one, Thing thing) {
  if (!table_counts(map, thing)) return {thing == Thing::siren ? 0.2 : 1, 0.02};  // there may be more than were seen
  if (thing == Thing::mystery && one.gaps) return {0.05, 1};                      // it is taken with no trace
  return {thing == Thing::enemy && map.mystery_enemies ? 0.5 : 0.025, 0.02};
}

bool is_counted(const Map& map, const Hypothesis& one, const Spawned& kind) {
  return table_counts(map, kind.thing) || (one.standing.*kind.count > 0 && moves_of(map, kind.thing) != nullptr);
}

/// The sum over all fillings, by dynamic programming over the cells and the number of them that is filled.
class Cardinality {
 public:
  Cardinality(const Map& map, const Hypothesis& one, const Spawned& kind) {
    for (const PerThing& cell : one.cells) {
      if (cell[kind.thing] > faint) chances_.push_back(cell[kind.thing]);
    }
    const int listed = std::max(0, one.standing.*kind.count);
    const auto [more, fewer] = table_errors(map, one, kind.thing);
    width_ = static_cast<std::size_t>(listed) + 6;  // past that, a greater number is no less likely
    ahead_.assign((chances_.size() + 1) * width_, 1);
    double* last = &ahead_[chances_.size() * width_];
    for (int n = listed; n-- > 0;) last[n] = std::max(1e-30, last[n + 1] * fewer);
    for (std::size_t n = listed + 1; n < width_; ++n) last[n] = last[n - 1] * more;
    for (std::size_t i = chances_.size(); i-- > 0;) {
      for (std::size_t n = 0; n < width_; ++n)
        ahead_[i * width_ + n] = std::lerp(ahead(i + 1, n), ahead(i + 1, n + 1), double{chances_[i]});
    }
  }

  [[nodiscard]] double evidence() const { return ahead_.front(); }

  /// For each cell that is not faint, in order: how much the numbers multiply the odds of its being filled.
  [[nodiscard]] std::vector<double> odds() const {
    std::vector<double> factors;
    std::vector<double> before(width_);
    before.front() = 1;
    for (std::size_t i = 0; i < chances_.size(); ++i) {
      std::array<double, 2> sums{};
      for (std::size_t n = width_; n-- > 0;) {
        sums = {sums[0] + before[n] * ahead(i + 1, n), sums[1] + before[n] * ahead(i + 1, n + 1)};
        const double moved = n + 1 < width_ ? before[n] * chances_[i] : 0;
        before[std::min(n + 1, width_ - 1)] += moved;
        before[n] -= moved;
      }
      factors.push_back(sums[1] / sums[0]);
    }
    return factors;
  }

 private:
  [[nodiscard]] double ahead(std::size_t cell, std::size_t n) const {
    return ahead_[cell * width_ + std::min(n, width_ - 1)];
  }

  std::vector<float> chances_;
  std::size_t width_ = 0;
  std::vector<double> ahead_;  ///< by cell, and by the number filled before it: the weight of all that can follow
};

/// Scales the odds of all cells alike, until their chances add up to `total`. That leaves their order as it is.
void scale_to(Grid<PerThing>& cells, Thing thing, double total) {
  for (int step = 0; step < 3; ++step) {  // of Newton's method
    double sum = 0;
    double slope = 0.01;
    for (const PerThing& cell : cells) {
      sum += cell[thing];
      slope += cell[thing] * (1 - cell[thing]);
    }
    if (std::abs(total - sum) < 0.05) return;
    const double factor = std::exp(std::clamp((total - sum) / slope, -1.5, 1.5));
    for (PerThing& cell : cells) {
      if (cell[thing] > faint) scale_odds(cell, thing, factor);
    }
  }
}

}  // namespace

double count_evidence(const Map& map, const Hypothesis& one) {
  double evidence = 1;
  for (const Spawned& kind : spawned_things) {
    if (is_counted(map, one, kind)) evidence *= Cardinality(map, one, kind).evidence();
  }
  return evidence;
}

Grid<PerThing> marginals(const Map& map, const Hypothesis& one) {
  Grid<PerThing> cells = one.cells;
  for (const Spawned& kind : spawned_things) {
    if (!is_counted(map, one, kind)) continue;
    const std::vector<double> factors = Cardinality(map, one, kind).odds();
    auto factor = factors.begin();
    auto cell = cells.begin();
    for (const PerThing& own : one.cells) {
      if (own[kind.thing] > faint) scale_odds(*cell, kind.thing, *factor++);
      ++cell;
    }
  }
  return cells;
}

void redistribute(const Map& map, Hypothesis& one, const std::function<void()>& change) {
  one.weight *= count_evidence(map, one);
  const Grid<PerThing> given = marginals(map, one);
  for (const Spawned& kind : spawned_things) {
    const bool tabled = table_counts(map, kind.thing);
    // A boss that is late is still to come. With no table, only what moves needs a count, so that it is not lost.
    if (tabled ? kind.thing == Thing::boss : moves_of(map, kind.thing) == nullptr) continue;
    double total = 0;
    int certain = 0;
    for (const PerThing& cell : given) {
      total += cell[kind.thing];
      certain += cell[kind.thing] > 0.8F ? 1 : 0;
    }
    int& listed = one.standing.*kind.count;
    const bool disproved = tabled ? std::abs(total - listed) > 0.9 : total < listed - 0.9;
    if (disproved) listed = static_cast<int>(std::lround(total));
    if (!tabled) listed = std::max(listed, certain);
    scale_to(one.cells, kind.thing, total);
  }
  change();
  one.weight /= count_evidence(map, one);
}

}  // namespace mapsight::board
