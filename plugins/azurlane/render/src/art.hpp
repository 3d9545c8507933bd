#pragma once

#include "figure.hpp"

namespace mapsight::render {

/// Ground sprites lie on the tile and are warped with it. The others stand upright, and overlays come last.
enum class Layer { ground, upright, overlay };

/// A drawing about a tile's centre, in halves of the tile's width. On the ground a tile spans -1 to 1 both ways.
struct Sprite {
  Layer layer = Layer::upright;
  std::array<double, 4> plan{1, 0, 0, 1};
  std::vector<Located<Figure>> figures;
  std::string busy{};  ///< what the game is doing while this is a mark of the scene
};

/// How a cell with some code is drawn.
struct Look {
  std::vector<Located<std::string>> sprites;
  bool land = false;
  int hides = 0;
  double weight = 0;
  std::optional<int> most;
  std::vector<Located<std::string>> sharing{};  ///< in place of `sprites`, on a cell that it shares
  std::vector<Located<std::string>> ammo{};     ///< by the scene's ammo, one more sprite
  std::array<double, 2> sharing_offset{};       ///< of that one on a shared cell, in half tile widths
};

/// The colours of a board and its surroundings. A ramp's colours are evenly spaced.
struct Theme {
  std::vector<Colour> sea;
  std::vector<Colour> backdrop;
  std::vector<Colour> land;
  Colour glint{255, 255, 255};
  Colour rim{};
  std::vector<Colour> slab;
  Colour letters{255, 255, 255};
  Located<std::string> tile;
  std::vector<Located<std::string>> scatter;
};

/// Which part of the screen a panel keeps to when the screen's shape changes.
enum class Keep { start, end, both };

/// A part of the HUD, in px of a screen of `hud_screen`.
struct Panel {
  Keep across = Keep::start;
  Keep down = Keep::start;
  bool outside = false;
  std::vector<Located<Figure>> figures;
  std::optional<int> fleet_number{};  ///< drawn only while this fleet is selected
  bool banner = false;                ///< drawn only in a scene with a banner
};

inline const cv::Size2d hud_screen{1280, 720};

// Sprites and panels stay sharp up to about 1440p.
inline constexpr double sprite_density = 160;  ///< px to half a tile's width
inline constexpr double panel_density = 2;     ///< px to one of `hud_screen`

/// The code of a cell with nothing on it.
inline constexpr std::string_view empty_code = "--";

/// All that is known of a game's looks.
struct Art {
  Named<Located<Theme>> themes;
  std::map<std::string, Sprite> sprites;
  std::map<std::string, Look> codes;
  Named<Panel> hud;
  std::vector<std::string> open;  ///< what a layout may say of a cell that is not land, in either letter case
};

void describe(Record<Sprite>& sprite);
void describe(Record<Look>& look);
void describe(Record<Theme>& theme);
void describe(Record<Panel>& panel);

/// Unknown sprites, empty ramps, and figures that are malformed or far too large.
std::vector<Diagnostic> check_art(const Art& art);

/// The keys of a mapping, for `suggest`.
std::vector<std::string> names_of(const auto& mapping) {
  std::vector<std::string> names;
  names.reserve(mapping.size());
  for (const auto& entry : mapping) names.push_back(entry.first);
  return names;
}

}  // namespace mapsight::render
