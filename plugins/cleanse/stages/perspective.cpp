#include <mapsight/interval.hpp>
#include <mapsight/plugin.hpp>

#include "perspective/borders.hpp"
#include "perspective/even_lines.hpp"

namespace mapsight::cleanse {

struct LinesStage : Stage {
  static constexpr About about{"lines", "Drops the lines that are not evenly spaced, and fills in the missing ones."};
  static constexpr EvenLinesOptions usual{};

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
    EvenLines spaced =
        space_evenly(frame[perspective], {*column_pitch, *row_pitch, *tolerance, *least_lines, *least_share});
    frame.set(lattice, spaced.lattice);
    frame.set(lines, std::move(spaced.lines));
  }
};

MAPSIGHT_STAGE(LinesStage)

struct BordersStage : Stage {
  static constexpr About about{"borders", "Finds the board's borders among its cleansed lines."};

  Input<Lattice> tiling{this, "lattice", "The tiling."};
  Input<Lines> lines{this, "lines", "Its lines in sight."};
  Gather<Peaks> peaks{this, "peaks", "The peaks that they were found from."};
  Output<Lattice> lattice{this, "lattice", "The tiling with its borders."};

  void run(Frame& frame) const override {
    Peaks all{frame[lines].screen};
    for (const auto& [stage, found] : frame[peaks]) {
      if (found.screen != all.screen) throw Error("the peaks of " + quote(stage) + " are at another working size");
      all.vertical.insert(all.vertical.end(), found.vertical.begin(), found.vertical.end());
      all.horizontal.insert(all.horizontal.end(), found.horizontal.begin(), found.horizontal.end());
    }
    Lattice bounded = frame[tiling];
    bounded.borders = find_borders(bounded, frame[lines], all);
    frame.set(lattice, bounded);
  }
};

MAPSIGHT_STAGE(BordersStage)

}  // namespace mapsight::cleanse
