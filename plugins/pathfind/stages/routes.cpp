#include <algorithm>
#include <mapsight/basefinder/level.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>
#include <opencv2/core/utility.hpp>

#include "jump/solve_scenario.hpp"

namespace mapsight::pathfind {

struct ScenarioRoutesStage : Stage {
  static constexpr About about{"routes", "Finds shortest eight-way routes on a grid, by jump point search."};

  Input<Mask> mask{this, "mask", "The open cells."};
  OptionalInput<basefinder::Level> level{this, "level", "The map's water, which is open to a route that starts on it."};
  Input<basefinder::Scenario> scenario{this, "scenario", "The starts and goals, with their stated lengths."};
  Output<ScenarioRoutes> routes{this, "routes", "Each row's length, and the rows whose stated length differs."};
  Parameter<bool> waypoints{this, "waypoints", false, {.help = "Also gives the ends and turns of each route."}};

  void run(Frame& frame) const override {
    const cv::Mat1b& open = frame[mask].pixels;
    const basefinder::Scenario& rows = frame[scenario];
    const auto stranger =
        std::ranges::find_if(rows.queries, [&](const auto& row) { return row.map_size != open.size(); });
    if (stranger != rows.queries.end()) {
      frame.warn(
          to_string(Diagnostic{{rows.name, stranger->line},
                               cv::format("this row is for a map of %dx%d, but the map is %dx%d",
                                          stranger->map_size.width, stranger->map_size.height, open.cols, open.rows)}));
    }

    basefinder::MovingAiMap map{open};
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

}  // namespace mapsight::pathfind
