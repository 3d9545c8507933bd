// The stages that search a maze from one start, and draw what they find.

#include <mapsight/basefinder/distances.hpp>
#include <mapsight/basefinder/steps.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>
#include <opencv2/core.hpp>

#include "embedding/codes.hpp"
#include "level/level.hpp"
#include "places.hpp"
#include "search/shortest_paths.hpp"

namespace mapsight::basefinder {

struct DistancesStage : Stage {
  static constexpr About about{"distances", "Finds the shortest four-way path from a start to every pixel of a maze."};

  Input<Mask> mask{this, "mask", "The pixels that can be walked on."};
  OptionalInput<Image> within{this, "within", "A picture to cut the maze down to, aligned at the top left."};
  OptionalInput<Level> level{this, "level", "The maze as read, so as to warn of what this stage leaves out."};
  Output<Distances> distances{this, "distances", "The paths."};
  FrameParameter<std::optional<Place>> start{this, "start", {}, place_spec("Where the paths start, [x, y].")};

  void run(Frame& frame) const override {
    if (const Level* read = frame[level]) {
      if (!read->metric.terrain.empty()) frame.warn("the terrains' costs have no effect here: every step counts 1");
      if (!read->metric.fences.empty()) frame.warn("thin walls between cells have no effect here");
      if (read->origin != cv::Point()) {
        frame.warn("positions here count from the map's top left, which the editor calls " + bracketed(read->origin));
      }
    }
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

struct FarthestStage : Stage {
  static constexpr About about{"farthest", "Puts a base at the end of the longest shortest path."};

  Input<Distances> distances{this, "distances", "The paths from a start."};
  Output<Base> base{this, "base", "The farthest pixel; of several, the last that the search reached."};

  void run(Frame& frame) const override { frame.set(base, frame[distances].farthest); }
};

MAPSIGHT_STAGE(FarthestStage)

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

struct DrawStage : Stage {
  static constexpr About about{"draw", "Draws a path on a picture, one pixel wide."};

  Input<Image> image{this, "image", "The picture to draw on."};
  Input<Path> path{this, "path", "The path."};
  Output<Image> drawn{this, "drawn", "A copy with the path on it."};
  Parameter<Colour> colour{this, "colour", {255, 0, 0}, colour_spec("The path's red, green and blue.")};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    frame.set(drawn, repainted(base, paint_path(bgr_of(base), frame[path], bgr_of(*colour))));
  }
};

MAPSIGHT_STAGE(DrawStage)

struct GreyStage : Stage {
  static constexpr About about{"grey", "Shows a maze on a picture by darkening it, and marks the start."};

  Input<Image> image{this, "image", "The picture to draw on."};
  Input<Distances> distances{this, "distances", "The maze."};
  Output<Image> greyed{this, "greyed", "A copy with the maze on it."};
  Parameter<Colour> colour{this, "colour", {255, 0, 0}, colour_spec("The start's red, green and blue.")};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    frame.set(greyed, repainted(base, grey_maze(bgr_of(base), frame[distances], bgr_of(*colour))));
  }
};

MAPSIGHT_STAGE(GreyStage)

}  // namespace mapsight::basefinder
