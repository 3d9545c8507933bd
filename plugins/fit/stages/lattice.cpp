#include <mapsight/plugin.hpp>

#include "lattice/find_lattice.hpp"

namespace mapsight::fit {

struct FitLattice : Stage {
  static constexpr About about{"lattice", "Fits a whole lattice and its borders to a picture's seams."};
  static constexpr LatticeOptions defaults{};

  Input<Image> image{this, "image", "The input picture."};
  Input<lines::Seams> seams{this, "seams", "Its seams."};
  Previous<Lattice> previous{this, "previous", "The lattice to start from in a sequence."};
  Output<Lattice> lattice{this, "lattice", "The tiling and the borders in sight."};

  Parameter<Interval> convergence{
      this,
      "convergence",
      defaults.convergence,
      {.help = "The least and greatest convergence, as lines.seams defines it.", .unit = "ratio", .min = 0, .max = 1}};
  Parameter<double> lean{this,
                         "lean",
                         defaults.lean,
                         {.help = "The greatest slant, either way, of a column line through the picture's centre.",
                          .unit = "px across for each px down",
                          .min = 0,
                          .max = 0.2}};
  Parameter<Interval> pitch{this,
                            "pitch",
                            defaults.pitch,
                            {.help = "The least and greatest width of a tile at the picture's centre.",
                             .unit = "picture heights",
                             .min = 0.02,
                             .max = 1}};
  Parameter<Interval> aspect{
      this,
      "aspect",
      defaults.aspect,
      {.help = "The least and greatest height of a tile there.", .unit = "tile widths", .min = 0.1, .max = 10}};
  Parameter<double> usual_aspect{
      this,
      "usual_aspect",
      defaults.usual_aspect,
      {.help = "The height to prefer where the seams leave it open.", .unit = "tile widths", .min = 0.1, .max = 10}};
  Parameter<std::array<double, 4>> rim{
      this,
      "rim",
      {0, 0, 0, 0},
      {.help = "How surely the left, right, top and bottom borders show as a dark rim.",
       .unit = "share",
       .min = 0,
       .max = 1}};
  Parameter<double> rim_offset{this,
                               "rim_offset",
                               defaults.rim_offset,
                               {.help = "How far outside the last tile the middle of the rim lies.",
                                .unit = "picture heights",
                                .min = 0,
                                .max = 0.005}};
  Parameter<double> min_support{
      this,
      "min_support",
      defaults.min_support,
      {.help = "The least share of a board's seams that must be seen, each way.", .unit = "share", .min = 0, .max = 1}};
  Parameter<double> min_length{
      this,
      "min_length",
      defaults.min_length,
      {.help = "The least length of seam that must be seen each way, beyond what chance gives.",
       .unit = "picture heights",
       .min = 0,
       .max = 100}};

  void prepare(Setup& setup) override {
    for (const Parameter<Interval>* range : {&convergence, &pitch, &aspect}) {
      if ((**range)[0] > (**range)[1]) {
        setup.error(range->where(),
                    quote(range->field().name) + " has its greater number first; write [least, greatest]");
      }
    }
  }

  void run(Frame& frame) const override {
    const auto [left, right, top, bottom] = *rim;
    const LatticeOptions options{.convergence = *convergence,
                                 .lean = *lean,
                                 .pitch = *pitch,
                                 .aspect = *aspect,
                                 .usual_aspect = *usual_aspect,
                                 .rim = {left, right, top, bottom},
                                 .rim_offset = *rim_offset,
                                 .min_support = *min_support,
                                 .min_length = *min_length};
    frame.set(lattice, find_lattice(frame[seams], frame[image].pixels.size(), frame[previous], options));
  }
};

MAPSIGHT_STAGE(FitLattice)

}  // namespace mapsight::fit
