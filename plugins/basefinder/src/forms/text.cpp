#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/distances.hpp>
#include <span>

#include "places.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {
namespace {

/// An indented line for each of the first items of a list that may run to thousands.
template <class T, class Describe>
std::string first_few(const std::vector<T>& items, Describe describe) {
  constexpr std::size_t most = 8;
  std::string text;
  for (const T& item : std::span(items).first(std::min(most, items.size()))) text += "  " + describe(item) + '\n';
  if (items.size() > most) text += "  and " + std::to_string(items.size() - most) + " more\n";
  return text;
}

std::string describe_race(const Objective& objective, Units units) {
  std::vector<std::string> arrivals;
  arrivals.reserve(objective.arrival.size());
  for (const std::optional<double> distance : objective.arrival) {
    arrivals.push_back(base_letter(arrivals.size()) + ' ' + (distance ? hundredths(*distance) : "never"));
  }
  return outcome(objective, units) + " (" + listed(arrivals) + ')';
}

std::string named_at(const std::string& name, cv::Point position) {
  return (name.empty() ? "" : ' ' + quote(name)) + " at " + bracketed(position) + ": ";
}

std::string describe_links(const Balance& balance) {
  const auto gap_called = [&](const std::string& kind) {
    return [=, units = balance.units](const Choke& gap) {
      return kind + in_cells(gap.width, units) + " wide at " + bracketed(gap.position);
    };
  };
  std::string text;
  for (const Link& link : balance.links) {
    text += summary(link, balance.units) + '\n' + first_few(link.passages, gap_called("bottleneck "));
    if (link.lanes > link.routes) text += first_few(link.crossings, gap_called("lane "));
  }
  return text + counted(balance.chokes.size(), "choke point") + '\n' + first_few(balance.chokes, gap_called(""));
}

}  // namespace

std::string to_text(const Base& base) {
  return "base at " + bracketed(base.position) + ", " + counted(base.distance, "step") + " from the start; " +
         counted(base.reachable, "pixel") + " in reach\n";
}

std::string to_text(const Bases& bases) {
  std::string text = "bases at";
  for (const cv::Point position : bases.positions) text += ' ' + bracketed(position) + ',';
  return text + (bases.positions.size() > 2 ? " at least " : " ") + walked(bases.distance, bases.units) + " apart\n";
}

std::string to_text(const Balance& balance) {
  const Units units = balance.units;
  std::string text;
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    const Territory& territory = balance.territories[base];
    text += "base " + base_letter(base) + named_at(territory.name, territory.base) + percent(territory.share) +
            " of the ground, " + in_cells(territory.clearance, units) + " from a wall\n";
  }
  text += "contested: " + percent(balance.front.share) + "; the front has " +
          counted(balance.front.pixels.size(), units.tiles ? "tile" : "pixel") + '\n';
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    const Objective& objective = balance.objectives[i];
    text += "objective " + std::to_string(i + 1) + named_at(objective.name, objective.position) +
            describe_race(objective, units) + '\n';
  }
  const auto& [territory, race] = balance.unfairness;
  text += "unfairness: territories differ by " + percent(territory) + " of the ground" +
          (race ? ", races by " + walked(*race, units) : "") + '\n';
  const auto describe_pocket = [&](const Pocket& pocket) {
    return in_cells(pocket.area, units) + " at " + bracketed(pocket.position);
  };
  return text + describe_links(balance) + "unreachable: " + summary(balance.unreachable, units) + '\n' +
         first_few(balance.unreachable, describe_pocket);
}

}  // namespace mapsight::basefinder
