#include "cell_math.hpp"
#include "placing/place.hpp"

namespace mapsight::board {

std::string explain_doubt(const Placing& placing, std::span<const MapChoice> candidates, const Observation& seen) {
  const Board& best = *candidates[placing.best.candidate].board;
  if (best.survey) return "the view shares too little with the board so far";
  if (placing.elsewhere > placing.best.chance) {
    return candidates.size() > 1 ? "the view fits none of the maps" : "the view does not fit this map";
  }
  const auto where = [&](const Fit& fit) {
    const std::string map = candidates.size() > 1 ? " of " + candidates[fit.candidate].board->map.name : "";
    return "on " + cell_name(fit.origin + seen.central) + map + " (" + std::to_string(std::lround(100 * fit.chance)) +
           "%)";
  };
  return "the view may be centred " + where(placing.best) + " or " +
         (placing.elsewhere >= placing.rival.chance ? "be of another map" : where(placing.rival));
}

}  // namespace mapsight::board
