// The stages for Moving AI scenarios.

#include <algorithm>
#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/mask.hpp>
#include <opencv2/core/utility.hpp>

#include "jump/solve_scenario.hpp"
#include "level/level.hpp"
#include "maze/moving_ai.hpp"

namespace mapsight::basefinder {

struct ScenarioStage : Stage {
  static constexpr About about{"scenario", "Reads a Moving AI scenario: routes to find, with their known lengths."};

  Input<File> file{this, "file", "A .scen file."};
  Output<Scenario> scenario{this, "scenario", "Its rows."};

  void run(Frame& frame) const override { frame.set(scenario, parse_scenario(frame[file].bytes, frame[file].name)); }
};

MAPSIGHT_STAGE(ScenarioStage)

struct ScenarioRoutesStage : Stage {
  static constexpr About about{"routes", "Finds shortest eight-way routes on a grid, by jump point search."};

  Input<Mask> mask{this, "mask", "The open cells."};
  OptionalInput<Level> level{this, "level", "The map's water, which is open to a route that starts on it."};
  Input<Scenario> scenario{this, "scenario", "The starts and goals, with their stated lengths."};
  Output<ScenarioRoutes> routes{this, "routes", "Each row's length, and the rows whose stated length differs."};
  Parameter<bool> waypoints{this, "waypoints", false, {.help = "Also gives the ends and turns of each route."}};

  void run(Frame& frame) const override {
    const cv::Mat1b& open = frame[mask].pixels;
    const Scenario& rows = frame[scenario];
    const auto stranger =
        std::ranges::find_if(rows.queries, [&](const auto& row) { return row.map_size != open.size(); });
    if (stranger != rows.queries.end()) {
      frame.warn(
          to_string(Diagnostic{{rows.name, stranger->line},
                               cv::format("this row is for a map of %dx%d, but the map is %dx%d",
                                          stranger->map_size.width, stranger->map_size.height, open.cols, open.rows)}));
    }

    MovingAiMap map{open};
    if (frame[level] != nullptr && frame[level]->water.size() == open.size()) map.water = frame[level]->water;
    ScenarioRoutes found = jump::solve_scenario(map, rows, *waypoints ? jump::Keep::waypoints : jump::Keep::lengths);
    if (!found.mismatches.empty()) {
      const Mismatch& first = found.mismatches.front();
      frame.warn(to_string(Diagnostic{{rows.name, first.line},
                                      first.reason + cv::format(" (rows that do not match: %zu of %zu)",
                                                                found.mismatches.size(), rows.queries.size())}));
    }
    frame.set(routes, std::move(found));
  }
};

MAPSIGHT_STAGE(ScenarioRoutesStage)

}  // namespace mapsight::basefinder
