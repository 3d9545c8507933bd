#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

#include "cut.hpp"

namespace mapsight::crop {

struct CellsStage : Stage {
  static constexpr About about{"cells", "Cuts a picture into the cells of its lattice."};

  Input<Image> image{this, "image", "The input picture, or a cropped or scaled copy."};
  Input<Lattice> lattice{this, "lattice", "Its tiling and borders."};
  OptionalInput<Regions> hud{this, "hud", "What covers the board."};
  OptionalInput<Capture> capture{this, "capture", "The input put right, to cut in its place."};
  Output<Cells> cells{this, "cells", "Each cell whose centre is in sight."};

  void run(Frame& frame) const override {
    const Regions cover = frame[hud] != nullptr ? *frame[hud] : Regions{};
    const Capture* righted = frame[capture];
    Cells found = righted != nullptr ? cut(*righted, frame[lattice], cover) : cut(frame[image], frame[lattice], cover);
    if (found.all.empty()) throw Refusal(causes::no_map, "no cell of the grid has its centre in the picture");
    frame.set(cells, std::move(found));
  }
};

MAPSIGHT_STAGE(CellsStage)

}  // namespace mapsight::crop
