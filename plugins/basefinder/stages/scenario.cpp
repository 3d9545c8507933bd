#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>

#include "maze/moving_ai.hpp"

namespace mapsight::basefinder {

struct ScenarioStage : Stage {
  static constexpr About about{"scenario", "Reads a Moving AI scenario: routes to find, with their known lengths."};

  Input<File> file{this, "file", "A .scen file."};
  Output<Scenario> scenario{this, "scenario", "Its rows."};

  void run(Frame& frame) const override { frame.set(scenario, parse_scenario(frame[file].bytes, frame[file].name)); }
};

MAPSIGHT_STAGE(ScenarioStage)

}  // namespace mapsight::basefinder
