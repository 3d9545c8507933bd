#pragma once

#include "walls/selection.hpp"
#include "walls/words.hpp"

namespace mapsight::basefinder {

/// Something in a map that says, or suggests, where the walls are.
struct Evidence {
  enum class Strength {
    dedicated,  ///< a layer that is there to hold walls
    marked,     ///< what has a property, or as an object a name or class, that says so
    shaped,     ///< collision shapes
    drawn,      ///< tiles that are called walls, and may be only the art of other evidence
    doubtful,   ///< it is a wall in some games, but does not say that it is one
    undecided,  ///< among the walls or beside them, and could as well be open
  };

  Selection selection;
  Strength strength = Strength::doubtful;
  Meaning meaning = Meaning::unclear;  ///< of its name or mark; `none` for an IntGrid that does not say what it holds
};

std::vector<Evidence> evidence_in(const TileMap& map, std::span<const cv::Point2d> characters);

}  // namespace mapsight::basefinder
