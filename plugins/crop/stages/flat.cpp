#include <mapsight/plugin.hpp>

#include "cut.hpp"
#include "rectify.hpp"

namespace mapsight::crop {

struct FlatStage : Stage {
  static constexpr About about{"flat", "Cuts a flat board into cells, each rectified to an upright square."};

  Input<Image> image{this, "image", "The input picture, or a cropped or scaled copy."};
  Input<Lattice> lattice{this, "lattice", "Its tiling and borders."};
  Output<Cells> cells{this, "cells", "Each cell whose centre is in sight. Its crops are as seen from straight above."};
  Parameter<int> pitch{
      this,
      "pitch",
      48,
      {.help = "The greatest width of a rectified cell. None is enlarged.", .unit = "px", .min = 8, .max = 512}};

  void run(Frame& frame) const override {
    Cells found = cut(frame[image], frame[lattice], {});
    if (found.all.empty()) throw NoResult("no cell of the grid has its centre in the picture");
    frame.set(cells, rectify(std::move(found), *pitch));
  }
};

MAPSIGHT_STAGE(FlatStage)

}  // namespace mapsight::crop
