#include <mapsight/basefinder/bases.hpp>
#include <mapsight/basefinder/distances.hpp>
#include <span>

#include "design/breaches.hpp"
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
  std::string text = outcome(objective, units) + (arrivals.size() > 1 ? " (" + listed(arrivals) + ')' : "");
  if (objective.beside) text += ", to the ground beside it";
  if (!objective.with_diagonals) return text;
  units.steps = false;
  return text + "; but with diagonal steps, " + outcome(*objective.with_diagonals, units);
}

std::string describe_bases(const Balance& balance) {
  std::string text;
  for (std::size_t base = 0; base < balance.territories.size(); ++base) {
    const Territory& territory = balance.territories[base];
    text += base_at(balance, base) + ": " +
            (balance.links.empty() ? "reaches " + in_cells(territory.area, balance.units)
                                   : percent(territory.share) + " of the ground") +
            ", " +
            (territory.beside ? "from the ground beside it"
                              : in_cells(territory.clearance, balance.units) + " from a wall") +
            '\n';
  }
  if (balance.links.empty() || !balance.connected()) return text;
  return text + "contested: " + percent(balance.front.share) + "; the front has " +
         counted(balance.front.pixels.size(), balance.units.tiles ? "tile" : "pixel") + '\n';
}

std::string describe_unfairness(const Balance& balance) {
  if (balance.links.empty()) return "";
  if (!balance.connected()) return "unfairness: not measured, because bases are cut off from each other\n";
  const auto& [territory, race] = balance.unfairness;
  const std::string unmeasured =
      balance.objectives.empty() ? "" : "; races are not measured, because an objective is cut off";
  return "unfairness: territories differ by " + percent(territory) + " of the ground" +
         (race ? ", races by " + walked(*race, balance.units) : unmeasured) + '\n';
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

std::string describe_pockets(const std::vector<Pocket>& pockets, Units units) {
  const auto describe_pocket = [&](const Pocket& pocket) {
    return in_cells(pocket.area, units) + " at " + bracketed(pocket.position);
  };
  return "unreachable: " + summary(pockets, units) + '\n' + first_few(pockets, describe_pocket);
}

std::string describe_assumptions(const WallReport& walls, Units units) {
  std::string text = "movement: " + movement(units) + '\n';
  for (const std::string& taken : walls.taken) text += "walls: " + taken + '\n';
  for (const auto& [what, setting, area] : walls.passed_over) {
    text += "passed over: " + what + (area > 0 ? ", on " + counted(area, "open tile") : "") +
            (setting.empty() ? "" : "; to close them, " + as_flag(setting)) + '\n';
  }
  if (walls.left_out.empty()) return text;
  return text + "left out: these colours are closed too; --set terrains=... opens them\n" +
         first_few(walls.left_out, [&](const LeftOutColour& colour) {
           return bracketed_rgb(colour.bgr) + ", " + in_cells(colour.area, units) + ", as at " +
                  bracketed(colour.position);
         });
}

}  // namespace

std::string to_text(const Base& base) {
  return "base at " + bracketed(base.position) + ", " + counted(base.distance, "step") + " from the start; " +
         counted(base.reachable, "pixel") + " in reach\n";
}

std::string to_text(const Bases& bases) {
  std::string text = "bases at";
  for (const cv::Point position : bases.positions) text += ' ' + bracketed(position) + ',';
  return text + (bases.positions.size() > 2 ? " at least " : " ") + walked(bases.distance, bases.units) + " apart\n" +
         (bases.unreachable.empty() ? "" : describe_pockets(bases.unreachable, bases.units)) +
         describe_assumptions(bases.walls, bases.units);
}

std::string to_text(const Balance& balance) {
  std::string text;
  for (const Breach& breach : cut_off_in(balance)) text += "cut off: " + breach.message + '\n';
  text += describe_bases(balance);
  for (std::size_t i = 0; i < balance.objectives.size(); ++i)
    text += objective_at(balance, i) + ": " + describe_race(balance.objectives[i], balance.units) + '\n';
  text += describe_unfairness(balance) + describe_links(balance);
  // Where bases are cut off, "none" would read as if all were well.
  if (balance.connected() || !balance.unreachable.empty()) text += describe_pockets(balance.unreachable, balance.units);
  return text + describe_assumptions(balance.walls, balance.units);
}

}  // namespace mapsight::basefinder
