#include "pieces.hpp"

#include <mapsight/detector.hpp>
#include <mapsight/plugin.hpp>

namespace mapsight::classify {

class PieceDetector : public Stage {
 public:
  static constexpr About about{"pieces",
                               "Scores the share of each cell of a flat board that is unlike the bare board."};

  void run(Frame& frame) const override {
    const Cells& cells = frame[cells_];
    PieceMemory memory;
    const std::vector<double> shares =
        piece_shares(cells, *contrast_, frame.in_sequence(last_) ? &memory : nullptr, frame[last_]);
    if (frame.in_sequence(last_)) frame.set(memory_, std::move(memory));
    Evidence evidence;
    for (std::size_t i = 0; i < shares.size(); ++i) {
      if (shares[i] >= *threshold_)
        evidence.sightings.push_back({.col = cells.all[i].col, .row = cells.all[i].row, .score = shares[i]});
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  Input<Cells> cells_{this, "cells", "The cells to look at."};
  Previous<PieceMemory> last_{this, "last", "This stage's own `memory`."};
  Output<Evidence> evidence_{this, "evidence", "The cells on which something stands."};
  OptionalOutput<PieceMemory> memory_{this, "memory", "In a sequence, what spares the next frame work."};
  ScoreThreshold threshold_{this, 0.05};
  Parameter<int> contrast_{
      this,
      "contrast",
      12,
      {.help = "The least difference from a board with no grain.", .unit = "levels", .min = 1, .max = 255}};
};

MAPSIGHT_STAGE(PieceDetector)

}  // namespace mapsight::classify
