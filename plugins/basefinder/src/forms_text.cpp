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

std::string describe_choke(const Choke& choke) {
  return tenths(choke.width) + " px wide at " + bracketed(choke.position);
}

std::string describe_pocket(const Pocket& pocket) {
  return std::to_string(pocket.area) + " px at " + bracketed(pocket.position);
}

std::string describe_race(const Objective& objective) {
  std::string text = outcome(objective) + " (";
  for (std::size_t base = 0; base < objective.arrival.size(); ++base) {
    const std::optional<int> steps = objective.arrival[base];
    text += (base == 0 ? "" : ", ") + base_letter(base) + ' ' + (steps ? std::to_string(*steps) : "never");
  }
  return text + ')';
}

}  // namespace

std::string to_text(const Base& base) {
  return "base at " + bracketed(base.position) + ", " + counted(base.distance, "step") + " from the start; " +
         counted(base.reachable, "pixel") + " in reach\n";
}

std::string to_text(const Bases& bases) {
  std::string text = "bases at";
  for (const cv::Point position : bases.positions) text += ' ' + bracketed(position) + ',';
  return text + (bases.positions.size() > 2 ? " at least " : " ") + counted(bases.distance, "step") + " apart\n";
}

std::string to_text(const Balance& balance) {
  std::string text;
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    const Territory& territory = balance.territories[base];
    text += "base " + base_letter(base) + " at " + bracketed(territory.base) + ": " + percent(territory.share) +
            " of the ground, " + tenths(territory.clearance) + " px from a wall\n";
  }
  text += "contested: " + percent(balance.front.share) + "; the front has " +
          counted(balance.front.pixels.size(), "pixel") + '\n';
  for (std::size_t i = 0; i < balance.objectives.size(); ++i) {
    const Objective& objective = balance.objectives[i];
    text += "objective " + std::to_string(i + 1) + " at " + bracketed(objective.position) + ": " +
            describe_race(objective) + '\n';
  }
  for (const Link& link : balance.links) text += summary(link) + '\n' + first_few(link.passages, describe_choke);
  text += counted(balance.chokes.size(), "choke point") + '\n' + first_few(balance.chokes, describe_choke);
  return text + "unreachable: " + summary(balance.unreachable) + '\n' + first_few(balance.unreachable, describe_pocket);
}

}  // namespace mapsight::basefinder
