#include "camera/stops.hpp"

#include <opencv2/core.hpp>

#include "camera/set_cover.hpp"
#include "cell_math.hpp"
#include "placing/observation.hpp"
#include "tracking/fleets.hpp"

namespace mapsight::board {
namespace {

/// The fewest stops that bring each of `doubts` to one of the `offsets` from the middle.
std::vector<Stop> stops_showing(const Board& board, std::vector<CellIndex> doubts,
                                const std::vector<CellIndex>& offsets) {
  if (doubts.empty()) return {};
  doubts.resize(std::min(doubts.size(), most_to_cover));  // the rest wait for a later frame

  const Camera& camera = board.camera;
  Grid<CellSet> shows(board.state.columns(), board.state.rows());
  for (const CellIndex offset : offsets) {
    for (std::size_t i = 0; i < doubts.size(); ++i) {
      if (shows.contains(doubts[i] - offset)) shows[doubts[i] - offset].set(i);
    }
  }
  // Nearest first, so that of two positions that show the same, the shorter swipe wins.
  cv::Point2d at = camera.focus() + corner_of(*camera.origin);
  const auto distance = [&](CellIndex cell) { return (centre_of(cell) - at).dot(centre_of(cell) - at); };
  std::vector<CellIndex> positions = shows.places();
  constexpr double shortest = 2 * shortest_swipe;  // with room for a gain that is not yet known
  std::erase_if(positions, [&](CellIndex cell) { return distance(cell) < shortest * shortest; });
  std::ranges::stable_sort(positions, {}, distance);
  std::vector<CellSet> sets(positions.size());
  std::ranges::transform(positions, sets.begin(), [&](CellIndex cell) { return shows[cell]; });

  std::vector<std::size_t> chosen = smallest_cover(sets);
  std::vector<Stop> stops;
  while (!chosen.empty()) {
    const auto next = std::ranges::min_element(chosen, {}, [&](std::size_t i) { return distance(positions[i]); });
    stops.push_back(stop_at(camera, positions[*next]));
    at = centre_of(positions[*next]);
    chosen.erase(next);
  }
  return stops;
}

}  // namespace

std::vector<CellIndex> footprint(const Camera& camera, const Regions& hud) {
  constexpr int farthest = 8;    // tiles; the widest screens show 7 to a side
  constexpr double whole = 0.5;  // tiles from a cell's centre to its sides
  const cv::Point2d focus = camera.focus();
  std::vector<CellIndex> offsets;
  for (int row = -farthest; row <= farthest; ++row) {
    for (int col = -farthest; col <= farthest; ++col) {
      if (in_the_clear(camera, hud, focus + cv::Point2d(col, row), whole)) offsets.push_back({col, row});
    }
  }
  return offsets;
}

Stop stop_at(const Camera& camera, CellIndex cell) {
  const cv::Point2d swipe = *camera.swipe_to_centre(cell);
  return {cell, {rounded(swipe.x), rounded(swipe.y)}};
}

std::vector<Stop> plan_stops(const Board& board, const Regions& hud, const std::vector<CellIndex>& unsettled) {
  const std::vector<CellIndex> doubts = cells_in_doubt(board);
  const bool lost = fleet_is_lost(board);
  if (doubts.empty() && unsettled.empty() && !lost) return {};
  const std::vector<CellIndex> offsets = footprint(board.camera, hud);
  std::vector<Stop> stops = stops_showing(board, doubts, offsets);
  if (!stops.empty()) return stops;
  std::vector<CellIndex> whole = offsets;  // with room overhead, without which a fleet is easily missed
  std::erase_if(whole, [&](CellIndex offset) { return !among(offsets, offset + overhead); });
  stops = stops_showing(board, unsettled, whole);
  if (stops.empty()) stops = stops_showing(board, unsettled, offsets);
  if (!stops.empty() || !lost) return stops;

  std::vector<CellIndex> unsearched = board.state.places();
  std::erase_if(unsearched,
                [&](CellIndex cell) { return board.state[cell].searched || board.state[cell].code == codes::land; });
  return stops_showing(board, unsearched, whole);
}

}  // namespace mapsight::board
