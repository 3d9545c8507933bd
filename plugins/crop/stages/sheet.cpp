#include "sheet.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::crop {

struct SheetStage : Stage {
  static constexpr About about{"sheet", "Lays out the same crop of every cell as a contact sheet."};

  Input<Cells> cells{this, "cells", "The cells."};
  Output<Image> sheet{this, "sheet", "Their crops, each at its column and row."};
  Parameter<Box> box{this, "box", {}, {.help = "What to crop, from each cell's centre."}};
  Parameter<std::array<int, 2>> size{
      this, "size", {100, 100}, {.help = "The width and height of a crop.", .unit = "px", .min = 1, .max = 512}};
  Parameter<int> gap{this, "gap", 5, {.help = "The space between crops.", .unit = "px", .min = 0, .max = 100}};

  void run(Frame& frame) const override {
    frame.set(sheet, {contact_sheet(frame[cells], *box, {(*size)[0], (*size)[1]}, *gap)});
  }
};

MAPSIGHT_STAGE(SheetStage)

}  // namespace mapsight::crop
