#include <mapsight/plugin.hpp>

#include "places.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {

struct PathStage : Stage {
  static constexpr About about{"path", "Traces the shortest path from the start to a base."};

  Input<Distances> distances{this, "distances", "The paths from a start."};
  OptionalInput<Base> base{this, "base", "Where to go. By default, to the farthest pixel."};
  Output<Path> path{this, "path", "From the start to the base."};

  void run(Frame& frame) const override {
    const Distances& tree = frame[distances];
    const cv::Point goal = (frame[base] != nullptr ? *frame[base] : tree.farthest).position;
    require_inside(tree.entered_by.size(), goal, "the base");
    if (tree.entered_by(goal) == Distances::unreached) throw NoResult("no path leads to " + bracketed(goal));
    frame.set(path, path_to(tree, goal));
  }
};

MAPSIGHT_STAGE(PathStage)

}  // namespace mapsight::basefinder
