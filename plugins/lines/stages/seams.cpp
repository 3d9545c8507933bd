#include <mapsight/plugin.hpp>

#include "seams/find_seams.hpp"

namespace mapsight::lines {

struct FindSeams : Stage {
  static constexpr About about{"seams", "Measures thin lines along a board's columns and rows, with no threshold."};

  Input<Image> grey{this, "grey", "A grey picture in which seams are 1 to 5 px wide."};
  OptionalInput<Regions> ignore{this, "ignore", "Where not to look."};
  Output<Seams> seams{this, "seams", "The response to seams, in strips."};
  Parameter<double> convergence{
      this,
      "convergence",
      0,
      {.help = "The usual height of the picture over the distance from its centre up to the vanishing point. "
               "0 is a view from straight above.",
       .unit = "ratio",
       .min = 0,
       .max = 1}};
  Parameter<bool> light{this, "light", false, {.help = "Seams are lighter than the tiles, not darker."}};

  void run(Frame& frame) const override {
    frame.set(seams, find_seams(frame[grey], frame[ignore] != nullptr ? *frame[ignore] : Regions{},
                                {.convergence = *convergence, .light = *light}));
  }
};

MAPSIGHT_STAGE(FindSeams)

}  // namespace mapsight::lines
