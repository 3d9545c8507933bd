#include "borders.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::cleanse {

struct BordersStage : Stage {
  static constexpr About about{"borders", "Finds the board's borders among its cleansed lines."};

  Input<Lattice> tiling{this, "lattice", "The tiling."};
  Input<Lines> lines{this, "lines", "Its lines in sight."};
  Gather<Peaks> peaks{this, "peaks", "The peaks that they were found from."};
  Output<Lattice> lattice{this, "lattice", "The tiling with its borders."};

  void run(Frame& frame) const override {
    Peaks all{frame[lines].screen};
    for (const auto& [stage, found] : frame[peaks]) {
      if (found.screen != all.screen) throw Error("the peaks of " + quote(stage) + " are at another working size");
      all.vertical.insert(all.vertical.end(), found.vertical.begin(), found.vertical.end());
      all.horizontal.insert(all.horizontal.end(), found.horizontal.begin(), found.horizontal.end());
    }
    Lattice bounded = frame[tiling];
    bounded.borders = find_borders(bounded, frame[lines], all);
    frame.set(lattice, bounded);
  }
};

MAPSIGHT_STAGE(BordersStage)

}  // namespace mapsight::cleanse
