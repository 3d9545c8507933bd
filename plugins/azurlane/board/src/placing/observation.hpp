#pragma once

#include <mapsight/board/sight.hpp>
#include <mapsight/types/view.hpp>

namespace mapsight::board {

/// A cell of a view that says something: it is uncovered, or shows an object in spite of its cover.
struct Reading {
  CellIndex cell;
  std::string code;
  Thing thing = Thing::nothing;
  double confidence = 0;
  bool covered = false;
  std::string fleet;  ///< the code of a fleet that shares the cell with what `code` names

  /// FL or Fl, alone or sharing the cell; otherwise empty.
  [[nodiscard]] std::string_view fleet_code() const { return thing == Thing::fleet ? code : fleet; }
};

/// A view in the form that placing and merging use. Cells are the view's own, or the map's after `placed_at`.
struct Observation {
  std::vector<Reading> readings;
  std::vector<CellIndex> hidden;
  std::vector<CellIndex> unnamed;  ///< of those, the uncovered ones on which something stands that was not named
  std::vector<CellIndex> sight;    ///< in the picture and clear of the HUD
  std::vector<CellIndex> whole;    ///< of those, the ones with room overhead to show a fleet
  Sides<Border> borders;
  cv::Point2d focus;                ///< the place under the middle of the picture
  CellIndex central;                ///< the cell nearest to it
  bool busy = false;                ///< the game is in the middle of something
  std::optional<int> fleet_number;  ///< of the selected fleet, as the game shows it
  std::optional<int> ammo;          ///< the same

  /// Null where nothing was read.
  [[nodiscard]] const Reading* find(CellIndex cell) const;
  /// Turns the readings that `worthless` picks into hidden cells.
  void hide(const std::function<bool(const Reading&)>& worthless);
};

/// The camera that took a view, with no origin.
Camera camera_of(const View& view);

/// Throws NoResult for a view with no cells or no usable homography.
Observation observe(const View& view, const Regions& hud);

/// The same in the cells of a map, without those that lie off it.
Observation placed_at(const Observation& observation, CellIndex origin, const Grid<Tile>& layout);

}  // namespace mapsight::board
