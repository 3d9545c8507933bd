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
  Corners corners;        ///< in the board's order, however the input is turned
  std::vector<Sighting> evidence;
  std::string fleet{};      ///< the code of a fleet that shares the cell with what `code` names; otherwise empty
  std::string rule{};       ///< the rule, or else the detector, that decided the code; empty if none did
  std::string runner_up{};  ///< the rule that came nearest to giving another code; empty if none came near
  std::string ground{};     ///< what lies on the tile and leaves its code as it is, such as "wreck"; usually empty
};

/// The part of a board that one picture shows. Pixels are those of the input as it came, and columns and rows are the
/// game's: in a turned or flipped input, only the homography tells which way they run.
struct View {
  static constexpr std::string_view type_name = "view";

  Lattice lattice;  ///< numbered so that cell (col, row) is tile (col, row)
  int columns = 0;
  int rows = 0;
  std::vector<ViewCell> cells;  ///< row by row; in perspective, not every row has every column

  std::string busy{};                 ///< why the game is not taking input, such as "sailing"; empty when it is
  std::optional<int> fleet_number{};  ///< of the selected fleet, where it could be read
  std::optional<int> ammo{};          ///< what the selected fleet has left, where it could be read
  cv::Rect2d screen{};                ///< the part of the input that shows the game; empty stands for all of it

  /// The middle of the game's screen, which its camera looks at.
  [[nodiscard]] cv::Point2d middle() const;

  /// Null where there is no such cell.
  [[nodiscard]] const ViewCell* find(int col, int row) const;
};

void to_json(Json& json, const View& view);
void from_node(const Node& node, View& view);
std::string to_text(const View& view);
void draw(Canvas& canvas, const View& view);
std::vector<Hotspot> hotspots(const View& view);

}  // namespace mapsight
