// A detector looks at each cell and says, with a score, what it saw there. That is a cue: a rule in
// pipeline.yaml turns it into a code.
// `mapsight inspect acme.glow --plugin-path build` shows what this one declares.

#include <algorithm>
#include <mapsight/plugin.hpp>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/evidence.hpp>
#include <opencv2/core.hpp>

using namespace mapsight;

struct Glow : Stage {
  static constexpr About about{"glow", "Finds the cells that glow in one colour."};

  Input<Cells> cells{this, "cells", "The cells to look at."};
  Output<Evidence> evidence{this, "evidence", "The cells that glow."};

  Parameter<Box> box{this, "box", {{-0.5, 0.5}, {-0.4, 0.4}}, {.help = "Where to look in each cell."}};
  Parameter<std::array<int, 3>> colour{
      this, "colour", {255, 0, 255}, {.help = "Red, green and blue.", .min = 0, .max = 255}};
  Parameter<int> tolerance{
      this, "tolerance", 40, {.help = "How far each of the three may differ.", .min = 0, .max = 255}};
  Parameter<double> share{this, "share", 0.3, {.help = "How much of the box makes it certain.", .min = 0.01, .max = 1}};

  void prepare(Setup& setup) override {
    if (box->x[0] >= box->x[1] || box->y[0] >= box->y[1]) setup.error(box.where(), "the box is empty");
  }

  void run(Frame& frame) const override {
    const cv::Scalar bgr((*colour)[2], (*colour)[1], (*colour)[0]);
    const cv::Scalar margin = cv::Scalar::all(*tolerance);
    Evidence found;
    for (const Cell& cell : frame[cells].all) {
      cv::Mat matching;
      cv::inRange(frame[cells].crop(cell, *box, {16, 16}), bgr - margin, bgr + margin, matching);
      const double score = std::min(1.0, cv::mean(matching)[0] / 255 / *share);
      if (score > 0)
        found.sightings.push_back({.col = cell.col, .row = cell.row, .score = score, .area = cell.locate(*box)});
    }
    frame.set(evidence, found);
  }
};

MAPSIGHT_STAGE(Glow)
