#include "design/breaches.hpp"

#include <algorithm>

#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

constexpr double rounding = 1e-9;

Breach breach_at(cv::Point place, std::string rule, std::string message) {
  return {std::move(rule), std::move(message), std::nullopt, std::array{place.x, place.y}};
}

Breach territory_breach(const Balance& balance, double limit) {
  const auto [least, most] = std::ranges::minmax_element(balance.territories, {}, &Territory::share);
  const auto name = [&](auto territory) { return base_at(balance, territory - balance.territories.begin()); };
  return breach_at(least->base, "territory",
                   name(least) + " has " + percent(least->share) + " of the ground and " + name(most) + " has " +
                       percent(most->share) + "; the limit on the difference is " + percent(limit));
}

/// Names the two bases and objectives that make the gap between races.
Breach race_breach(const Balance& balance, double limit) {
  struct Leg {
    double distance;
    std::size_t objective;
    std::size_t base;
  };
  std::vector<std::vector<Leg>> ranks(balance.objectives.size());
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    std::vector<Leg> legs;
    for (std::size_t i = 0; i < ranks.size(); ++i)
      legs.push_back({balance.objectives[i].arrival[base].value_or(0), i, base});
    std::ranges::stable_sort(legs, {}, &Leg::distance);
    for (std::size_t rank = 0; rank < legs.size(); ++rank) ranks[rank].push_back(legs[rank]);
  }
  for (std::vector<Leg>& legs : ranks) std::ranges::stable_sort(legs, {}, &Leg::distance);
  const std::vector<Leg>& worst = *std::ranges::max_element(
      ranks, {}, [](const std::vector<Leg>& legs) { return legs.back().distance - legs.front().distance; });
  const auto [nearer, farther] = std::pair(worst.front(), worst.back());
  return breach_at(balance.objectives[farther.objective].position, "race",
                   base_at(balance, farther.base) + " is " + walked(farther.distance, balance.units) + " from " +
                       objective_at(balance, farther.objective) + " and " + base_at(balance, nearer.base) + " is " +
                       hundredths(nearer.distance) + " from " +
                       (nearer.objective == farther.objective ? "it" : objective_at(balance, nearer.objective)) +
                       "; the limit on the difference is " + hundredths(limit));
}

}  // namespace

std::vector<Breach> cut_off_in(const Balance& balance) {
  std::vector<Breach> breaches;
  for (const Link& link : balance.links) {
    if (link.distance) continue;
    breaches.push_back(breach_at(balance.territories[link.bases[1]].base, "connected",
                                 base_at(balance, link.bases[0]) + " cannot reach " + base_at(balance, link.bases[1])));
  }
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    std::vector<std::string> stranded;
    for (std::size_t base = 0; base < balance.territories.size(); ++base) {
      if (!balance.objectives[i].arrival[base]) stranded.push_back(base_at(balance, base));
    }
    if (stranded.empty()) continue;
    breaches.push_back(breach_at(balance.objectives[i].position, "reachable",
                                 objective_at(balance, i) + " cannot be reached from " + listed(stranded)));
  }
  return breaches;
}

std::vector<Breach> breaches_in(const Balance& balance, const FairnessLimits& limits) {
  std::vector<Breach> breaches = cut_off_in(balance);
  const auto& [territory, race] = balance.unfairness;
  if (limits.territory && balance.connected() && territory > *limits.territory + rounding)
    breaches.push_back(territory_breach(balance, *limits.territory));
  if (limits.race && race && *race > *limits.race + rounding) breaches.push_back(race_breach(balance, *limits.race));
  return breaches;
}

}  // namespace mapsight::basefinder
