#include <mapsight/basefinder/steps.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>
#include <opencv2/core.hpp>

#include "places.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {

struct DistancesStage : Stage {
  static constexpr About about{"distances", "Finds the shortest four-way path from a start to every pixel of a maze."};

  Input<Mask> mask{this, "mask", "The pixels that can be walked on."};
  OptionalInput<Image> within{this, "within", "A picture to cut the maze down to, aligned at the top left."};
  Output<Distances> distances{this, "distances", "The paths."};
  FrameParameter<std::optional<Place>> start{this, "start", {}, place_spec("Where the paths start, [x, y].")};

  void run(Frame& frame) const override {
    const cv::Point from = require_start(frame[start]);
    const cv::Mat1b& maze = frame[mask].pixels;
    const cv::Size room = frame[within] != nullptr ? frame[within]->pixels.size() : maze.size();
    const cv::Mat1b open = maze(cv::Rect({}, maze.size()) & cv::Rect({}, room));
    if (inside(maze.size(), from) && !inside(room, from)) {
      throw Error("the start " + bracketed(from) + " is outside the base picture, which is " + dimensions(room));
    }
    require_open(open, from, "the start");
    if (open.size() != maze.size() && cv::countNonZero(open) != cv::countNonZero(maze)) {
      frame.warn("the maze is " + dimensions(maze.size()) + " but the base picture is " + dimensions(room) +
                 ", so the paths beyond it are left out");
    }
    frame.set(distances, shortest_paths(open, from));
  }
};

MAPSIGHT_STAGE(DistancesStage)

}  // namespace mapsight::basefinder
