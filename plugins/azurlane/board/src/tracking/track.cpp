#include "tracking/track.hpp"

#include "cell_math.hpp"
#include "placing/place.hpp"
#include "tracking/frame_steps.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

bool same_ground(const Map& a, const Map& b) {
  return a.layout.columns() == b.layout.columns() &&
         std::ranges::equal(a.layout, b.layout, {}, &Tile::ground, &Tile::ground);
}

/// Which of the maps a board is of. One that was renamed, or edited under the same name and size, is still the same.
std::size_t map_of(const Board& board, std::span<const Board> maps) {
  const Grid<Tile>& layout = board.map.layout;
  auto found = std::ranges::find_if(maps, [&](const Board& start) {
    return start.map.name == board.map.name && !board.map.name.empty() && start.state.columns() == layout.columns() &&
           start.state.rows() == layout.rows();
  });
  if (found == maps.end()) {
    found = std::ranges::find_if(maps, [&](const Board& start) { return same_ground(start.map, board.map); });
  }
  if (found != maps.end()) return found - maps.begin();
  throw Error("the board carried over from earlier frames is of another map" +
              (board.map.name.empty() ? "" : ", " + quote(board.map.name)) + "; start a new sequence or board file");
}

/// Whether a view or a hand-written file has put anything on a board. If not, its map is only a guess.
bool has_sightings(const Board& board) {
  return board.views > 0 || std::ranges::count(board.state, Knowledge::seen, &CellState::knowledge) > 0;
}

/// A board whose first views were misplaced would go on confirming itself, since later views match its memory. So each
/// view is also placed by the map alone. Returns that place where it is all but certain.
std::optional<Fit> certain_fit(const Board& start, const Observation& seen, Odds odds) {
  odds.other_map = odds.left_map;  // earlier views have fitted the map
  constexpr double all_but_certain = 0.9995;
  const std::array alone{MapChoice{&start}};
  const Fit fit = place(alone, seen, {}, odds).best;
  return fit.chance >= all_but_certain ? std::optional(fit) : std::nullopt;
}

/// Whether a board remembers the view's objects at `origin`, though the layout forbids several of them there.
bool holds_stray_copy(const Board& board, const Observation& seen, CellIndex origin) {
  const auto stray = [&](const Reading& reading) {
    const CellIndex cell = reading.cell + origin;
    return board.state.contains(cell) && board.state[cell].code == reading.code && is_object(reading.thing) &&
           !may_stand(board.map, reading.thing, cell);
  };
  return std::ranges::count_if(seen.readings, stray) > 1;
}

}  // namespace

Board track(std::span<const Board> maps, const Board* previous, const View& view, const Regions& hud,
            const Report& report, const TrackOptions& options) {
  const Observation seen = observe(view, hud);
  std::vector<MapChoice> candidates;
  for (const Board& start : maps) candidates.push_back({&start, 1.0 / static_cast<double>(maps.size())});

  std::optional<Board> carried;
  if (previous != nullptr && (has_sightings(*previous) || maps.size() == 1)) {
    const std::size_t index = map_of(*previous, maps);
    carried = *previous;
    carried->map = maps[index].map;
    carried->survey.reset();
    catch_up(*carried, report, options);
    for (MapChoice& candidate : candidates) candidate.prior *= options.odds.left_map;
    candidates[index] = {&*carried, 1};
  }

  Placing placing = place(candidates, seen, report, options.odds);
  std::optional<Fit> overruled;
  if (carried && carried->views > 0 && candidates[placing.best.candidate].board == &*carried) {
    const Board& start = maps[placing.best.candidate];
    const std::optional<Fit> alone = certain_fit(start, seen, options.odds);
    const bool copied = alone && placing.rival.candidate == placing.best.candidate &&
                        holds_stray_copy(*carried, seen, placing.rival.origin);
    if (alone && alone->origin == placing.best.origin && !copied) {
      placing.best.chance = std::max(placing.best.chance, alone->chance);
    } else if (alone) {
      overruled = alone;
      placing.best = {placing.best.candidate, overruled->origin, overruled->chance};
      carried = {.map = start.map,
                 .state = start.state,
                 .battles = carried->battles,
                 .moves = carried->moves,
                 .counted = carried->counted};
    }
  }
  const bool sure = placing.best.chance >= options.sure;
  Board board = carried && !sure ? *carried : *candidates[placing.best.candidate].board;
  if (!carried && (sure || maps.size() == 1)) catch_up(board, report, options);
  if (previous != nullptr) board.camera.gain = previous->camera.gain;  // it is the device's, not the map's
  const Camera before = turn_camera(board, view, placing.best.chance, options);
  if (sure) {
    take_in(board, before, placing.best.origin, seen, hud, report, options);
  } else {
    leave_out(board, explain_doubt(placing, candidates, seen), report, options);
  }
  if (overruled) {
    const CellIndex central = overruled->origin + seen.central;
    board.conflicts.push_back(
        {central, board.state[central].code, "earlier views were misplaced, so the board starts again from this one"});
  }
  return board;
}

}  // namespace mapsight::board
