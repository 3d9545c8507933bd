#pragma once

#include <mapsight/canvas.hpp>
#include <mapsight/types/evidence.hpp>
#include <mapsight/types/lattice.hpp>
#include <mapsight/types/readings.hpp>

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
  std::string rule{};       ///< the rule, or else the detector, that decided the code; empty if none did
  std::string runner_up{};  ///< the rule that came nearest to giving another code; empty if none came near
  std::string ground{};     ///< what lies on the tile and leaves its code as it is; usually empty
  Readings readings{};      ///< only those that were read
};

/// The part of a board that one picture shows. Pixels are those of the input as it came, and columns and rows are the
/// game's: in a turned or flipped input, only the homography tells which way they run.
struct View {
  static constexpr std::string_view type_name = "view";

  Lattice lattice;  ///< numbered so that cell (col, row) is tile (col, row)
  int columns = 0;
  int rows = 0;
  std::vector<ViewCell> cells;  ///< row by row; in perspective, not every row has every column

  std::string busy{};   ///< why the game is not taking input; empty when it is
  Readings readings{};  ///< each that the pipeline declares for the whole view
  cv::Rect2d screen{};  ///< the part of the input that shows the game; empty stands for all of it

  /// The middle of the game's screen, which its camera looks at.
  [[nodiscard]] cv::Point2d middle() const;

  /// Null where there is no such cell.
  [[nodiscard]] const ViewCell* find(int col, int row) const;
};

/// Whether a view or a cell has a field of this name in JSON, so that no reading can have it.
bool is_view_field(std::string_view name);

void to_json(Json& json, const View& view);
void from_node(const Node& node, View& view);
std::string to_text(const View& view);
void draw(Canvas& canvas, const View& view);
std::vector<Hotspot> hotspots(const View& view);

}  // namespace mapsight
