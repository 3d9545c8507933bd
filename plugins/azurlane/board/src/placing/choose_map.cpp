#include "placing/choose_map.hpp"

#include <cmath>

#include "cell_math.hpp"
#include "vocabulary.hpp"

namespace mapsight::board {
namespace {

constexpr double sister_map = 0.01;  // that a caller who names a map has entered a given one beside it
constexpr double settled_fit = 8;    // log-odds: no more is kept, so that a change of map shows
constexpr double no_fit = -6;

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

/// Whether a board remembers the view's objects at `origin`, though the layout forbids several of them there.
bool holds_stray_copy(const Board& board, const Observation& seen, CellIndex origin) {
  const auto stray = [&](const Reading& reading) {
    const CellIndex cell = reading.cell + origin;
    return board.state.contains(cell) && board.state[cell].code == reading.code && is_object(reading.thing) &&
           !may_stand(board.map, reading.thing, cell);
  };
  return std::ranges::count_if(seen.readings, stray) > 1;
}

/// The named map first, and then those that may be taken for it.
std::vector<MapChoice> with_sisters(const Board& start, std::span<const Board> sisters) {
  std::vector<MapChoice> candidates{{&start}};
  for (const Board& sister : sisters) candidates.push_back({&sister, sister_map});
  return candidates;
}

std::string fits_better(const Board& sister, const Board& named) {
  return "the view fits " + sister.map.name + " far better than " + named.map.name;
}

/// A board whose first views were misplaced, or are of another map, would go on confirming itself, since later views
/// match its memory. So each view is also placed by the map alone.
void check_by_map(Chosen& chosen, const Fit& rival, const Board& start, const Observation& seen,
                  const TrackOptions& options) {
  Board& board = chosen.board;
  double& fit = board.memory.fit;
  const auto candidates = with_sisters(start, fit < settled_fit ? options.sisters : std::span<const Board>());
  const Placing alone = place(candidates, seen, {}, options.odds);
  if (board.camera.picture.empty() || cv::norm(board.camera.focus() - seen.focus) > shortest_swipe / 2) {
    // Views overlap, and share the reader's mistakes, so each counts half.
    const double prior = sister_map * static_cast<double>(candidates.size());
    const double odds = std::clamp(alone.on_first * prior / (1 - alone.on_first + 1e-12), 1e-4, 1e4);
    fit = rounded(std::clamp(fit + std::log(odds) / 2, no_fit - 3, settled_fit));
  }
  if (fit < no_fit) {
    const bool sister = alone.best.candidate > 0 && alone.best.chance > 0.5;
    chosen.doubt =
        sister ? fits_better(*candidates[alone.best.candidate].board, start) : "the views do not fit this map";
    return;
  }
  constexpr double all_but_certain = 0.9995;
  if (alone.best.candidate > 0 || alone.best.chance < all_but_certain * alone.on_first || alone.on_first < 0.98) return;
  if (alone.best.origin != chosen.fit.origin ||
      (rival.origin != chosen.fit.origin && holds_stray_copy(board, seen, rival.origin))) {
    board = {.map = start.map, .state = start.state, .battles = board.battles, .counted = board.counted};
    chosen.restarted = true;
  }
  chosen.fit = {0, alone.best.origin, std::max(chosen.restarted ? 0 : chosen.fit.chance, alone.best.chance)};
  chosen.doubt.clear();
}

}  // namespace

Chosen choose_map(std::span<const Board> maps, const Board* previous, const Observation& seen, const Report& report,
                  const TrackOptions& options) {
  std::vector<MapChoice> candidates;
  for (const Board& start : maps) candidates.push_back({&start, 1.0 / static_cast<double>(maps.size())});
  std::optional<Board> carried;
  if (previous != nullptr && (has_sightings(*previous) || maps.size() == 1)) {
    const std::size_t index = map_of(*previous, maps);
    carried = *previous;
    carried->map = maps[index].map;
    if (std::exchange(carried->survey, std::nullopt)) carried->memory.hypotheses.reset();
    for (MapChoice& candidate : candidates) candidate.prior *= options.odds.left_map;
    candidates[index] = {&*carried, 1};
  }
  const bool first = !carried || carried->views == 0;
  if (first && maps.size() == 1) candidates = with_sisters(*candidates.front().board, options.sisters);

  const Placing placing = place(candidates, seen, report, options.odds);
  const Board* best = candidates[placing.best.candidate].board;
  const bool sister = placing.best.candidate >= maps.size();
  std::string doubt = placing.best.chance < options.sure ? explain_doubt(placing, candidates, seen) : "";
  if (sister && placing.on_first < 0.5 && placing.elsewhere < 0.5) doubt = fits_better(*best, maps.front());
  if (sister) best = candidates.front().board;
  const bool same = carried && best == &*carried;
  Chosen chosen{same || (carried && !doubt.empty()) ? *std::move(carried) : *best, placing.best, std::move(doubt)};
  if (sister) chosen.fit.chance = placing.on_first;
  if (same && !first) {
    const Fit rival = placing.rival.candidate == placing.best.candidate ? placing.rival : placing.best;
    check_by_map(chosen, rival, maps[placing.best.candidate], seen, options);
  }
  return chosen;
}

}  // namespace mapsight::board
