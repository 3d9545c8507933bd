#include <mapsight/interval.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>
#include <mapsight/types/perspective.hpp>

#include "perspective/points.hpp"

namespace mapsight::fit {

struct VanishingPointStage : Stage {
  static constexpr About about{"vanishing_point", "Finds where the vertical lines meet, and links them to that point."};

  Input<Lines> lines{this, "lines", "Lines, some of them wrong."};
  Output<Convergence> convergence{this, "convergence", "The point, and the lines that agree with it."};
  Parameter<Interval> x{
      this,
      "x",
      {-100, 100},
      {.help = "Where it may lie, right of the picture's centre.", .unit = "px", .min = -10000, .max = 10000}};
  Parameter<Interval> y{
      this,
      "y",
      {-3360, -1360},
      {.help = "Where it may lie, below the picture's centre.", .unit = "px", .min = -100000, .max = -100}};
  Parameter<double> tolerance{
      this,
      "tolerance",
      1.5,
      {.help = "A line that points farther from it than this is dropped.", .unit = "degrees", .min = 0, .max = 45}};

  void prepare(Setup& setup) override {
    check_order(setup, x, *x);
    check_order(setup, y, *y);
  }

  void run(Frame& frame) const override {
    Lines found = frame[lines];
    const std::string count = std::to_string(found.vertical.size());
    if (found.vertical.size() < 2)
      throw Refusal(causes::no_map, "no grid: it takes 2 vertical lines, and the picture shows " + count);
    const std::optional<cv::Point2d> point = fit_vanishing_point(found.vertical, *x, *y);
    if (!point || found.screen.to_input(*point).y >= 0) {
      throw Refusal(causes::no_map,
                    "no grid: the " + count + " vertical lines do not meet where a vanishing point may lie");
    }
    found.vertical = link_to(*point, found.vertical, *tolerance);
    frame.set(convergence, {std::move(found), *point});
  }
};

MAPSIGHT_STAGE(VanishingPointStage)

struct DistantPointStage : Stage {
  static constexpr About about{"distant_point", "Finds where the tiles' diagonals meet."};

  Input<Convergence> convergence{this, "convergence", "Lines linked to their vanishing point."};
  Output<Perspective> perspective{this, "perspective", "The lines, with both points."};
  Parameter<Interval> distance{
      this,
      "distance",
      {2240, 3840},
      {.help = "How far left of the vanishing point it may lie.", .unit = "px", .min = 500, .max = 100000}};

  void prepare(Setup& setup) override { check_order(setup, distance, *distance); }

  void run(Frame& frame) const override {
    const Convergence& found = frame[convergence];
    const std::size_t rows = found.lines.horizontal.size();
    if (rows < 2)
      throw Refusal(causes::no_map,
                    "no grid: it takes 2 horizontal lines, and the picture shows " + std::to_string(rows));
    const std::optional<double> fitted = fit_distant_point(found, *distance);
    if (!fitted) throw Refusal(causes::no_map, "no grid: the lines enclose nothing of a tile's shape");
    frame.set(perspective, {found.lines, found.vanishing, *fitted});
  }
};

MAPSIGHT_STAGE(DistantPointStage)

}  // namespace mapsight::fit
