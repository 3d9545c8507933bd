#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>
#include <optional>

namespace mapsight::pathfind {

/// A row of a scenario whose stated length is not the one found.
struct Mismatch {
  std::size_t row = 0;  ///< from 0
  int line = 0;         ///< in the file, from 1
  std::optional<double> stated;
  std::string reason;
};

/// The shortest eight-way route for each row of a scenario.
struct ScenarioRoutes {
  static constexpr std::string_view type_name = "routes";

  std::vector<std::optional<double>> lengths;     ///< empty where there is no route
  std::vector<std::vector<cv::Point>> waypoints;  ///< each route's ends and turns, if they were asked for
  std::vector<Mismatch> mismatches;
};

void to_json(Json& json, const ScenarioRoutes& routes);
std::string to_text(const ScenarioRoutes& routes);

}  // namespace mapsight::pathfind
