#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

#include "grid/choose_board.hpp"

namespace mapsight::cleanse {

struct BoardStage : Stage {
  static constexpr About about{"board", "Picks the board among a picture's lattices, and settles where it ends."};

  Input<Image> image{this, "image", "The input picture."};
  Input<lines::Grids> grids{this, "grids", "Its lattices."};
  Output<Lattice> lattice{this, "lattice", "The board's tiling and borders."};

  Parameter<std::optional<std::array<int, 2>>> size{this,
                                                    "size",
                                                    std::nullopt,
                                                    {.help = "The board's columns and rows, if known.",
                                                     .unit = "cells",
                                                     .min = 3,
                                                     .max = lines::most_grid_cells - 1}};
  Parameter<bool> points{this, "points", false, {.help = "Puts the cells on the lines' crossings, as in Go."}};
  Parameter<double> min_confidence{
      this,
      "min_confidence",
      BoardOptions{}.min_confidence,
      {.help = "A board with a border less sure than this is refused.", .unit = "share", .min = 0, .max = 1}};

  void run(Frame& frame) const override {
    BoardOptions options{.points = *points, .min_confidence = *min_confidence};
    if (const auto& cells = *size) options.size = cv::Size((*cells)[0], (*cells)[1]);
    const BoardChoice choice = choose_board(frame[grids], frame[image].pixels.size(), options);
    for (const std::string& warning : choice.warnings) frame.warn(warning);
    frame.set(lattice, choice.lattice);
  }
};

MAPSIGHT_STAGE(BoardStage)

}  // namespace mapsight::cleanse
