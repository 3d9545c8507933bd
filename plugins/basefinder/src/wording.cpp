#include "wording.hpp"

#include <mapsight/grid_text.hpp>
#include <opencv2/core/utility.hpp>

namespace mapsight::basefinder {
namespace {

std::string with_unit(const std::string& number, Units units) {
  if (!units.tiles) return number + " px";
  return number + (number == "1" ? " tile" : " tiles");
}

}  // namespace

std::string base_letter(std::size_t base) { return column_name(static_cast<int>(base)); }

std::string pair_name(const Link& link) { return base_letter(link.bases[0]) + '-' + base_letter(link.bases[1]); }

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "" : ", ") + item;
  return text;
}

std::string choices(std::span<const std::string> names) {
  constexpr std::size_t most = 40;
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(most, names.size()))) quoted.push_back(quote(name));
  if (names.size() > most) quoted.emplace_back("...");
  return "; choose from " + listed(quoted);
}

std::string percent(double share) { return cv::format("%.1f%%", 100 * share); }

std::string tenths(double width) { return cv::format("%.15g", rounded(width, 1)); }

std::string hundredths(double distance) { return cv::format("%.15g", rounded(distance, 2)); }

std::string in_cells(double amount, Units units) { return with_unit(tenths(amount), units); }

std::string walked(double distance, Units units) {
  return units.steps ? counted(cvRound(distance), "step") : with_unit(hundredths(distance), units);
}

std::string outcome(const Objective& objective, Units units) {
  if (!objective.first) return objective.lead ? "tied" : "out of reach";
  return base_letter(*objective.first) + (objective.lead ? " by " + walked(*objective.lead, units) : " alone");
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
