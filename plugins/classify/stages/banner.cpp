#include "banner.hpp"

#include "detector.hpp"

namespace mapsight::classify {

class BannerDetector : public Stage {
 public:
  static constexpr About about{"banner", "Scores 1 on the cells under a banner or notice across the screen's middle."};

  void prepare(Setup& setup) override { check_order(setup, height_, *height_); }

  void run(Frame& frame) const override {
    constexpr double sprite_height = 1.3;  // half tile widths: a banner over a cell's marks hides it too
    const Cells& cells = frame[cells_].coarse();
    Evidence evidence;
    if (const std::optional<cv::Range> rows = find_banner(colour_picture(cells), cells, *height_)) {
      for (const Cell& cell : cells.all) {
        if (cell.corners[3].y < rows->start || cell.centre.y - sprite_height * cell.half_width > rows->end) continue;
        evidence.sightings.push_back({.col = cell.col, .row = cell.row, .score = 1});
      }
    }
    frame.set(evidence_, std::move(evidence));
  }

 private:
  Input<Cells> cells_{this, "cells", "The cells to look at."};
  Output<Evidence> evidence_{this, "evidence", "The cells that a banner covers."};
  Parameter<Interval> height_{
      this,
      "height",
      {0.04, 0.3},
      {.help = "The least and greatest height of a banner.", .unit = "screen heights", .min = 0.01, .max = 0.5}};
};

MAPSIGHT_STAGE(BannerDetector)

}  // namespace mapsight::classify
