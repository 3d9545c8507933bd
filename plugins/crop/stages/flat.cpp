#include <mapsight/plugin.hpp>

#include "cut.hpp"
#include "rectify.hpp"

namespace mapsight::crop {

struct FlatStage : Stage {
  static constexpr About about{"flat", "Cuts a flat board into cells, each rectified to an upright square."};

  Input<Image> image{this, "image", "The input picture, or a cropped or scaled copy."};
  Input<Lattice> lattice{this, "lattice", "Its tiling and borders."};
  Previous<FlatMemory> last{this, "last", "This stage's own `memory`."};
  Output<Cells> cells{this, "cells", "Each cell whose centre is in sight. Its crops are as seen from straight above."};
  OptionalOutput<FlatMemory> memory{this, "memory", "In a sequence, what spares the next frame work."};
  Parameter<int> pitch{
      this,
      "pitch",
      48,
      {.help = "The greatest width of a rectified cell. None is enlarged.", .unit = "px", .min = 8, .max = 512}};

  void run(Frame& frame) const override {
    Cells found = cut(frame[image], frame[lattice], {});
    if (found.all.empty()) throw NoResult("no cell of the grid has its centre in the picture");
    if (!frame.in_sequence(last)) return frame.set(cells, rectify(std::move(found), *pitch));
    FlatMemory kept = frame[last] != nullptr ? *frame[last] : FlatMemory{};
    frame.set(cells, rectify(std::move(found), *pitch, &kept));
    frame.set(memory, std::move(kept));
  }
};

MAPSIGHT_STAGE(FlatStage)

}  // namespace mapsight::crop
