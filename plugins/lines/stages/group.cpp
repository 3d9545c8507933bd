#include "group.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::lines {

struct GroupStage : Stage {
  static constexpr About about{"group", "Joins inner and border lines, and averages those that nearly coincide."};

  Input<Lines> inner{this, "inner", "Lines that look like the seams between tiles."};
  OptionalInput<Lines> border{this, "border", "Lines that look like the board's rim."};
  Output<Lines> lines{this, "lines", "Both kinds, one line for each group."};
  Parameter<double> gap{
      this, "gap", 3, {.help = "Lines this close at the screen's middle are one.", .unit = "px", .min = 0, .max = 100}};

  void run(Frame& frame) const override {
    const Lines& seams = frame[inner];
    const Lines rims = frame[border] != nullptr ? *frame[border] : Lines{seams.screen};
    if (rims.screen != seams.screen) throw Error("the inner and border lines were found at different working sizes");
    frame.set(lines, {seams.screen, group_lines(seams.vertical, rims.vertical, *gap),
                      group_lines(seams.horizontal, rims.horizontal, *gap)});
  }
};

MAPSIGHT_STAGE(GroupStage)

}  // namespace mapsight::lines
