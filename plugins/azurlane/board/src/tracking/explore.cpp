#include "cell_math.hpp"
#include "placing/place.hpp"
#include "tracking/frame_steps.hpp"
#include "tracking/survey.hpp"

namespace mapsight::board {

Board explore(const Board* previous, const View& view, const Regions& hud, const Report& report,
              const TrackOptions& options) {
  Observation seen = observe(view, hud);
  Board board = previous != nullptr ? *previous : Board{.survey = Survey{}};
  if (!board.survey)
    throw Error("the board carried over from earlier frames has a given layout; start a new sequence or board file");

  const std::array candidates{MapChoice{&board}};
  Placing placing{.best = {.chance = 1}};
  if (previous != nullptr) {
    catch_up(board, report, options);
    placing = place(candidates, seen, report, options.odds);
  }
  Camera before = turn_camera(board, view, placing.best.chance, options);
  if (placing.best.chance < options.sure) {
    leave_out(board, explain_doubt(placing, candidates, seen), report, options);
    return board;
  }
  doubt_covered(seen);
  const CellIndex renumbered = extend_survey(board, seen, placing.best.origin);
  if (previous == nullptr) catch_up(board, report, options);  // only now are there cells to name
  if (before.origin) before.origin = *before.origin + renumbered;
  take_in(board, before, placing.best.origin + renumbered, seen, hud, report, options);
  return board;
}

}  // namespace mapsight::board
