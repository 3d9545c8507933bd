#include <mapsight/plugin.hpp>

#include "grid/find_grid_seeds.hpp"

namespace mapsight::lines {

struct GridSeedsStage : Stage {
  static constexpr About about{"grid_seeds", "Finds where two families of evenly spaced lines cross, at any scale."};

  Input<Image> image{this, "image", "The picture, in colour or grey."};
  Previous<Grids> last{this, "last", "The last frame's grids. While they still hold, nothing is searched for."};
  Output<GridSeeds> seeds{this, "seeds", "The directions and pitch of the lines at each such place."};

  void run(Frame& frame) const override {
    const Grids* before = frame[last];
    const bool held = before != nullptr && before->hold_in && before->hold_in(frame[image]);
    frame.set(seeds, held ? GridSeeds{.held = *before} : find_grid_seeds(frame[image]));
  }
};

MAPSIGHT_STAGE(GridSeedsStage)

}  // namespace mapsight::lines
