#pragma once

#include <mapsight/types/regions.hpp>
#include <mapsight/types/view.hpp>

#include "art.hpp"
#include "scene.hpp"

namespace mapsight::render {

/// What a faultless reader would make of a scene's picture.
struct Truth {
  /// Every cell whose centre is in the picture, with its true code even where it is hidden. Confidence 1 marks what
  /// a reader must get right: a cell wholly in the picture and clear of the HUD, a border that is plainly in sight or
  /// plainly not. The others have 0.5.
  View view;
  CellIndex origin;  ///< the board's cell that is the view's cell (0, 0)
};

Truth truth_of(const Scene& scene, const Art& art, const Regions& hud);

}  // namespace mapsight::render
