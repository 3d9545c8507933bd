#include "tracking/hypothesis.hpp"

#include <map>
#include <numeric>

#include "tracking/counts.hpp"

namespace mapsight::board {
namespace {

constexpr double negligible = 1e-6;  // of the likeliest hypothesis's probability

/// The moves after which the sirens' turns and a maze repeat themselves.
int period_of(const Map& map) {
  const std::vector<int>& every = map.siren_moves.every;
  return std::accumulate(every.begin(), every.end(), std::max(1, 3 * static_cast<int>(map.maze.size())),
                         [](int period, int one) { return std::min(std::lcm(period, one), 1000); });
}

/// Whether two stories lead to the same futures, so that one can stand for both.
bool equivalent(const Map& map, const Hypothesis& a, const Hypothesis& b) {
  const auto place = [](const Fleet& fleet) { return std::pair(fleet.cell, fleet.sunk); };
  const auto counts = [](const Hypothesis& one) {
    return std::tie(one.game.selected, one.game.battles, one.standing, one.game.patrols, one.game.walls);
  };
  return counts(a) == counts(b) && std::ranges::equal(a.game.fleets, b.game.fleets, {}, place, place) &&
         (a.game.moves - b.game.moves) % period_of(map) == 0;
}

template <class Chances>
void blend(Chances& into, const Chances& other, float share) {
  std::ranges::transform(into, other, into.begin(), [&](float a, float b) { return a + share * (b - a); });
}

}  // namespace

PerThing PerThing::only(Thing thing) {
  PerThing chances{};
  chances[thing] = 1;
  return chances;
}

Thing PerThing::likeliest() const { return static_cast<Thing>(std::ranges::max_element(*this) - begin()); }

double PerThing::weigh(const PerThing& likelihood) {
  std::ranges::transform(*this, likelihood, begin(), std::multiplies());
  const float total = std::accumulate(begin(), end(), 0.0F);
  for (float& chance : *this) chance /= std::max(total, std::numeric_limits<float>::min());
  return total;
}

void PerThing::add(Thing thing, double chance) {
  const float moved = std::clamp(static_cast<float>(chance), -(*this)[thing], (*this)[Thing::nothing]);
  (*this)[thing] += moved;
  (*this)[Thing::nothing] -= moved;
}

double scale_odds(PerThing& cell, Thing thing, double factor) {
  PerThing likelihood;
  likelihood.fill(1);
  likelihood[thing] = static_cast<float>(factor);
  return cell.weigh(likelihood);
}

double probability(const Map& map, std::span<const Hypothesis> stories) {
  double sum = 0;
  for (const Hypothesis& one : stories) sum += one.weight * count_evidence(map, one);
  return sum;
}

void prune(const Map& map, Hypotheses& all, std::size_t most) {
  for (Hypothesis& one : all) one.weight *= count_evidence(map, one);
  std::vector<Hypothesis*> ranked;
  for (Hypothesis& one : all) ranked.push_back(&one);
  std::ranges::stable_sort(ranked, std::greater(), &Hypothesis::weight);

  Hypotheses kept;
  kept.reserve(most);
  for (Hypothesis* one : ranked) {
    // No branch takes a battle back, so the best story with one fewer is kept, however unlikely it is.
    const auto same_count = [&](const Hypothesis& old) { return old.game.battles == one->game.battles; };
    const bool fallback = !kept.empty() && kept.front().game.battles == one->game.battles + 1 && one->weight > 0 &&
                          std::ranges::none_of(kept, same_count);
    if (!fallback && !kept.empty() && one->weight <= negligible * kept.front().weight) continue;
    const auto same = std::ranges::find_if(kept, [&](const Hypothesis& old) { return equivalent(map, old, *one); });
    if (same == kept.end()) {
      if (kept.size() < most || fallback) kept.push_back(std::move(*one));
      continue;
    }
    same->weight += one->weight;
    const auto share = static_cast<float>(one->weight / same->weight);
    auto theirs = one->cells.begin();
    for (PerThing& cell : same->cells) blend(cell, *theirs++, share);
    for (std::size_t i = 0; i < same->limits.size(); ++i) blend(same->limits[i], one->limits[i], share);
  }
  std::ranges::stable_sort(kept, std::greater(), &Hypothesis::weight);
  double total = std::numeric_limits<double>::min();
  std::map<int, double> by_battles;
  for (const Hypothesis& one : kept) {
    total += one.weight;
    by_battles[one.game.battles] += one.weight;
  }
  const auto leader = std::ranges::max_element(kept, {}, [&](const auto& one) { return by_battles[one.game.battles]; });
  if (leader != kept.end()) std::rotate(kept.begin(), leader, leader + 1);
  for (Hypothesis& one : kept) one.weight = std::max(one.weight / total, negligible) / count_evidence(map, one);
  all = std::move(kept);
}

void round_chances(Hypothesis& one) {
  const auto in_parts = [](float chance) { return static_cast<float>(static_cast<int>(chance * 1e4F + 0.01F) / 1e4); };
  for (PerThing& cell : one.cells) {
    const PerThing exact = std::exchange(cell, PerThing::only(Thing::nothing));
    for (const Thing thing : standing_things) {
      if (exact[thing] > 5e-4F) cell.add(thing, in_parts(exact[thing]));
    }
  }
  for (LimitChances& limit : one.limits) std::ranges::transform(limit, limit.begin(), in_parts);
  for (Square& square : one.game.cells)
    square = {.cleared = square.cleared, .spent = square.spent, .gone = square.gone};
}

}  // namespace mapsight::board
