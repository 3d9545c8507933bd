#include <algorithm>
#include <mapsight/basefinder/level.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>
#include <opencv2/core/utility.hpp>
#include <opencv2/imgproc.hpp>

#include "jump/solve_scenario.hpp"

namespace mapsight::pathfind {

namespace {

/// The format scales a map to the size that its scenario states. False if the rows disagree, or state no likely size.
bool scale_to_scenario(basefinder::MovingAiMap& map, const basefinder::Scenario& scenario) {
  constexpr int longest_scaled_side = 8192;
  constexpr int largest_factor = 16;
  const cv::Size size = scenario.queries.front().map_size;
  const auto is_likely = [&](int side, int own) {
    return side > 0 && side <= std::min(longest_scaled_side, largest_factor * own);
  };
  if (!is_likely(size.width, map.land.cols) || !is_likely(size.height, map.land.rows) ||
      std::ranges::any_of(scenario.queries, [&](const auto& row) { return row.map_size != size; }))
    return false;
  cv::resize(map.land, map.land, size, 0, 0, cv::INTER_NEAREST);
  if (!map.water.empty()) cv::resize(map.water, map.water, size, 0, 0, cv::INTER_NEAREST);
  return true;
}

}  // namespace

struct ScenarioRoutesStage : Stage {
  static constexpr About about{"routes", "Finds shortest eight-way routes on a grid, by jump point search."};

  Input<Mask> mask{this, "mask", "The open cells."};
  OptionalInput<basefinder::Level> level{this, "level", "The map's water, which is open to a route that starts on it."};
  Input<basefinder::Scenario> scenario{this, "scenario", "The starts and goals, with their stated lengths."};
  Output<ScenarioRoutes> routes{this, "routes", "Each row's length, and the rows whose stated length differs."};
  Parameter<bool> waypoints{this, "waypoints", false, {.help = "Also gives the ends and turns of each route."}};

  void run(Frame& frame) const override {
    basefinder::MovingAiMap map{frame[mask].pixels};
    if (frame[level] != nullptr && frame[level]->water.size() == map.land.size()) map.water = frame[level]->water;
    const basefinder::Scenario& rows = frame[scenario];
    const auto stranger =
        std::ranges::find_if(rows.queries, [&](const auto& row) { return row.map_size != map.land.size(); });
    if (stranger != rows.queries.end()) {
      const std::string sizes =
          cv::format("this row is for a map of %dx%d, but the map is %dx%d", stranger->map_size.width,
                     stranger->map_size.height, map.land.cols, map.land.rows);
      const bool scaled = scale_to_scenario(map, rows);
      frame.warn(
          to_string(Diagnostic{{rows.name, stranger->line}, sizes + (scaled ? ", so it is scaled to that" : "")}));
    }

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
