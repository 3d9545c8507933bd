#pragma once

#include <mapsight/canvas.hpp>
#include <mapsight/types/evidence.hpp>
#include <mapsight/types/lattice.hpp>

namespace mapsight {

/// A cell as read.
struct ViewCell {
  int col = 0;
  int row = 0;
  std::string code;       ///< two characters
  double confidence = 0;  ///< 0 to 1
  bool hidden = false;    ///< covered by the HUD or by a sprite
  Corners corners;
  std::vector<Sighting> evidence;
};

/// The part of a board that one picture shows.
struct View {
  static constexpr std::string_view type_name = "view";

  Lattice lattice;  ///< numbered so that cell (col, row) is tile (col, row)
  int columns = 0;
  int rows = 0;
  std::vector<ViewCell> cells;  ///< row by row; in perspective, not every row has every column

  /// Null where there is no such cell.
  [[nodiscard]] const ViewCell* find(int col, int row) const;
};

void to_json(Json& json, const View& view);
std::string to_text(const View& view);
void draw(Canvas& canvas, const View& view);
std::vector<Hotspot> hotspots(const View& view);

}  // namespace mapsight
