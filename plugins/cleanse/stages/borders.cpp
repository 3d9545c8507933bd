#include "borders.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::cleanse {

struct BordersStage : Stage {
  static constexpr About about{"borders", "Finds the board's borders among its cleansed lines."};

  Input<Lattice> tiling{this, "lattice", "The tiling."};
  Input<Lines> lines{this, "lines", "Its lines in sight."};
  Output<Lattice> lattice{this, "lattice", "The tiling with its borders."};

  void run(Frame& frame) const override {
    Lattice bounded = frame[tiling];
    bounded.borders = find_borders(bounded, frame[lines]);
    frame.set(lattice, bounded);
  }
};

MAPSIGHT_STAGE(BordersStage)

}  // namespace mapsight::cleanse
