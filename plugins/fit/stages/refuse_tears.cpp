#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

#include "lattice/tear.hpp"

namespace mapsight::fit {

struct RefuseTears : Stage {
  static constexpr About about{"refuse_tears", "Passes a lattice on, unless the picture is parts of two frames."};

  Input<Lattice> fitted{this, "lattice", "The tiling."};
  Input<lines::Seams> seams{this, "seams", "The seams that it was fitted to."};
  Output<Lattice> whole{this, "whole", "The same tiling."};

  void run(Frame& frame) const override {
    if (is_torn(frame[seams], camera_of(frame[fitted].homography, frame[seams]))) {
      throw Refusal(causes::torn, "the picture is torn: the seams of its upper and lower parts do not line up");
    }
    frame.set(whole, frame[fitted]);
  }
};

MAPSIGHT_STAGE(RefuseTears)

}  // namespace mapsight::fit
