#include <mapsight/interval.hpp>
#include <mapsight/plugin.hpp>

#include "ruling.hpp"

namespace mapsight::cleanse {

struct LinesStage : Stage {
  static constexpr About about{"lines", "Drops the lines that are not evenly spaced, and fills in the missing ones."};
  static constexpr RulingOptions usual{};

  Input<Perspective> perspective{this, "perspective", "Lines with their vanishing and distant points."};
  Output<Lattice> lattice{this, "lattice", "The tiling, with no borders."};
  Output<Lines> lines{this, "lines", "Its lines in sight; those filled in have no votes."};
  Parameter<Interval> column_pitch{
      this,
      "column_pitch",
      usual.column_pitch,
      {.help = "The least and most width of a tile, at the screen's middle.", .unit = "px", .min = 10, .max = 1000}};
  Parameter<Interval> row_pitch{
      this,
      "row_pitch",
      usual.row_pitch,
      {.help = "The same for rows, once mapped through the distant point.", .unit = "px", .min = 10, .max = 1000}};
  Parameter<double> tolerance{
      this,
      "tolerance",
      usual.tolerance,
      {.help = "A line farther than this from its place is dropped.", .unit = "px", .min = 0.1, .max = 50}};
  Parameter<int> least_lines{
      this,
      "least_lines",
      usual.least_lines,
      {.help = "How many lines must be kept, both ways together.", .unit = "lines", .min = 4, .max = 100}};
  Parameter<double> least_share{
      this,
      "least_share",
      usual.least_share,
      {.help = "How much of the vertical lines' votes must be kept.", .unit = "share", .min = 0, .max = 1}};

  void prepare(Setup& setup) override {
    check_order(setup, column_pitch, *column_pitch);
    check_order(setup, row_pitch, *row_pitch);
  }

  void run(Frame& frame) const override {
    Ruling ruling = rule(frame[perspective], {*column_pitch, *row_pitch, *tolerance, *least_lines, *least_share});
    frame.set(lattice, ruling.lattice);
    frame.set(lines, std::move(ruling.lines));
  }
};

MAPSIGHT_STAGE(LinesStage)

}  // namespace mapsight::cleanse
