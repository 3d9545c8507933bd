#include "distant_point.hpp"

#include <mapsight/interval.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

namespace mapsight::fit {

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
