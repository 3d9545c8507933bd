#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>
#include <mapsight/types/capture.hpp>

#include "lattice/dialog.hpp"
#include "lattice/tear.hpp"

namespace mapsight::fit {

struct RefuseTears : Stage {
  static constexpr About about{"refuse_tears", "Passes a lattice on, unless the picture is parts of two frames."};

  Input<Lattice> fitted{this, "lattice", "The tiling."};
  Input<lines::Seams> seams{this, "seams", "The seams that it was fitted to."};
  Output<Lattice> whole{this, "whole", "The same tiling."};

  void run(Frame& frame) const override {
    if (is_torn(frame[seams], frame[fitted])) {
      throw Refusal(causes::torn, "the picture is torn: the seams of its upper and lower parts do not line up");
    }
    frame.set(whole, frame[fitted]);
  }
};

MAPSIGHT_STAGE(RefuseTears)

struct RefuseDialogs : Stage {
  static constexpr About about{"refuse_dialogs", "Passes a lattice on, unless a dialog lies over the map."};

  Input<Lattice> fitted{this, "lattice", "The tiling."};
  Input<lines::Seams> seams{this, "seams", "The seams that it was fitted to."};
  OptionalInput<Capture> capture{this, "capture", "The capture whose picture the tiling is of, if not the input."};
  Output<Lattice> clear{this, "clear", "The same tiling, in the input's pixels."};
  Parameter<double> min_contrast{
      this,
      "min_contrast",
      0.5,
      {.help = "With a panel in sight, a surround with less contrast than this is taken to be dimmed.",
       .unit = "share of the picture's boldest contrast",
       .min = 0,
       .max = 1}};
  Parameter<double> max_panel{this,
                              "max_panel",
                              0.3,
                              {.help = "A higher panel is a dialog even with no veil. A lower one is a passing notice.",
                               .unit = "picture heights",
                               .min = 0.05,
                               .max = 1}};

  void run(Frame& frame) const override {
    const cv::Mat& grey = frame[seams].grey.pixels;
    const std::vector<PanelEdge> edges = find_panel_edges(frame[seams], frame[fitted]);
    // The shores of a square island make a box too, but one of up to four tiles is narrower than any dialog.
    constexpr double narrowest = 0.75;  // picture heights
    std::vector<PanelEdge> wide = edges;
    std::erase_if(wide, [&](const PanelEdge& edge) { return edge.right - edge.left < narrowest * grey.rows; });
    if (encloses_box(wide, *max_panel * grey.rows, grey.cols))
      throw Refusal(causes::dialog, "a dialog covers the middle of the map");
    if (!edges.empty() && surround_contrast(grey) < *min_contrast) {
      throw Refusal(causes::dialog, "the map is dimmed behind a dialog or banner");
    }
    const Capture* from = frame[capture];
    frame.set(clear, from != nullptr ? project(from->to_input, frame[fitted], from->input) : frame[fitted]);
  }
};

MAPSIGHT_STAGE(RefuseDialogs)

}  // namespace mapsight::fit
