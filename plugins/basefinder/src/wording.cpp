#include "wording.hpp"

#include <mapsight/grid_text.hpp>
#include <opencv2/core/utility.hpp>

namespace mapsight::basefinder {

std::string base_letter(std::size_t base) { return column_name(static_cast<int>(base)); }

std::string percent(double share) { return cv::format("%.1f%%", 100 * share); }

std::string tenths(double width) { return cv::format("%g", rounded(width, 1)); }

std::string outcome(const Objective& objective) {
  if (!objective.first) return objective.lead ? "tied" : "out of reach";
  return base_letter(*objective.first) + (objective.lead ? " by " + counted(*objective.lead, "step") : " alone");
}

std::string summary(const Link& link) {
  return base_letter(link.bases[0]) + '-' + base_letter(link.bases[1]) + "  " +
         (link.distance ? counted(*link.distance, "step") + ", " + counted(link.routes, "route") : "no route");
}

std::string summary(const std::vector<Pocket>& pockets) {
  int area = 0;
  for (const Pocket& pocket : pockets) area += pocket.area;
  return pockets.empty() ? "none" : counted(pockets.size(), "area") + ", " + std::to_string(area) + " px";
}

}  // namespace mapsight::basefinder
