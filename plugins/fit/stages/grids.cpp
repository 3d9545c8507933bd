#include <mapsight/plugin.hpp>

#include "grid/find_grids.hpp"

namespace mapsight::fit {

struct GridsStage : Stage {
  static constexpr About about{"grids", "Grows seeds into lattices, each with a whole homography."};

  Input<lines::GridSeeds> seeds{this, "seeds", "Where to start."};
  Output<lines::Grids> grids{this, "grids", "The lattices, with the evidence for each side of each cell."};
  Parameter<int> tries{this,
                       "tries",
                       40,
                       {.help = "How many seeds to check, from the strongest. More find a faint board on a busy page.",
                        .unit = "seeds",
                        .min = 1,
                        .max = 1000}};

  void run(Frame& frame) const override { frame.set(grids, find_grids(frame[seeds], *tries)); }
};

MAPSIGHT_STAGE(GridsStage)

}  // namespace mapsight::fit
