#include "wording.hpp"

#include <mapsight/grid_text.hpp>
#include <opencv2/core/utility.hpp>

#include "places.hpp"

namespace mapsight::basefinder {
namespace {

std::string with_unit(const std::string& number, Units units) {
  if (!units.tiles) return number + " px";
  return number + (number == "1" ? " tile" : " tiles");
}

std::string named_at(const std::string& name, cv::Point position) {
  return (name.empty() ? "" : ' ' + quote(name)) + " at " + bracketed(position);
}

}  // namespace

std::string base_letter(std::size_t base) { return column_name(static_cast<int>(base)); }

std::string pair_name(const Link& link) { return base_letter(link.bases[0]) + '-' + base_letter(link.bases[1]); }

std::string base_at(const Balance& balance, std::size_t base) {
  return "base " + base_letter(base) + named_at(balance.territories[base].name, balance.territories[base].base);
}

std::string objective_at(const Balance& balance, std::size_t objective) {
  const Objective& goal = balance.objectives[objective];
  return "objective " + std::to_string(objective + 1) + named_at(goal.name, goal.position);
}

std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

std::string as_flag(const std::string& setting) {
  std::string flag = "--set '";
  for (const char c : setting) flag += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return flag + '\'';
}

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
  return text;
}

std::string quoted_list(std::span<const std::string> names) {
  constexpr std::size_t most = 40;
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(most, names.size()))) quoted.push_back(quote(name));
  if (names.size() > most) quoted.emplace_back("...");
  return listed(quoted);
}

std::string choices(std::span<const std::string> names) { return "; choose from " + quoted_list(names); }

std::string percent(double share) { return cv::format("%.1f%%", 100 * share); }

std::string tenths(double width) { return cv::format("%.15g", rounded(width, 1)); }

std::string hundredths(double distance) { return cv::format("%.15g", rounded(distance, 2)); }

std::string in_cells(double amount, Units units) { return with_unit(tenths(amount), units); }

std::string walked(double distance, Units units) {
  return units.steps ? counted(cvRound(distance), "step") : with_unit(hundredths(distance), units);
}

std::string movement(Units units) {
  return units.diagonals ? "8 directions, with diagonal steps" : "4 directions, with no diagonal steps";
}

std::string outcome(const RaceOutcome& race, Units units) {
  if (!race.first) return race.lead ? "tied" : "out of reach";
  return base_letter(*race.first) + (race.lead ? " by " + walked(*race.lead, units) : " alone");
}

std::string outcome(const Objective& objective, Units units) {
  const std::optional<double> alone = objective.arrival.size() == 1 ? objective.arrival.front() : std::nullopt;
  return alone ? walked(*alone, units) : outcome(RaceOutcome{objective.first, objective.lead}, units);
}

std::string summary(const Link& link, Units units) {
  if (!link.distance) return pair_name(link) + "  no route";
  return pair_name(link) + "  " + walked(*link.distance, units) + ", " + counted(link.lanes, "lane") +
         (link.passages.empty() ? "" : ", " + counted(link.passages.size(), "bottleneck"));
}

std::string summary(const std::vector<Pocket>& pockets, Units units) {
  int area = 0;
  for (const Pocket& pocket : pockets) area += pocket.area;
  return pockets.empty() ? "none" : counted(pockets.size(), "area") + ", " + in_cells(area, units);
}

}  // namespace mapsight::basefinder
