#include <mapsight/plugin.hpp>

#include "grid/find_grid_seeds.hpp"

namespace mapsight::lines {

struct GridSeedsStage : Stage {
  static constexpr About about{"grid_seeds", "Finds where two families of evenly spaced lines cross, at any scale."};

  Input<Image> image{this, "image", "The picture, in colour or grey."};
  Output<GridSeeds> seeds{this, "seeds", "The directions and pitch of the lines at each such place."};

  void run(Frame& frame) const override { frame.set(seeds, find_grid_seeds(frame[image])); }
};

MAPSIGHT_STAGE(GridSeedsStage)

}  // namespace mapsight::lines
