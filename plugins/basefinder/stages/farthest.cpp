#include <mapsight/basefinder/distances.hpp>
#include <mapsight/plugin.hpp>

namespace mapsight::basefinder {

struct FarthestStage : Stage {
  static constexpr About about{"farthest", "Puts a base at the end of the longest shortest path."};

  Input<Distances> distances{this, "distances", "The paths from a start."};
  Output<Base> base{this, "base", "The farthest pixel; of several, the last that the search reached."};

  void run(Frame& frame) const override { frame.set(base, frame[distances].farthest); }
};

MAPSIGHT_STAGE(FarthestStage)

}  // namespace mapsight::basefinder
