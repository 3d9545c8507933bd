#pragma once

#include <map>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/view.hpp>

#include "rule.hpp"

namespace mapsight::classify {

struct FusionOptions {
  std::vector<Rule> rules;           ///< in the order in which they are tried
  std::string empty = "--";          ///< the code of a cell that nothing explains
  std::map<std::string, int> hides;  ///< how many cells behind it the sprite of a code covers
  double covered = 0.5;              ///< the share under the HUD from which a cell is hidden
};

/// Gives each cell a code. A sighting that proposes a whole code comes first; then each rule in turn takes the cells
/// that meet it and are still unread. An object claims its marks, which then count for no other cell, and hides the
/// cells behind it. A rule for the empty code takes no cell, but limits the confidence that it is empty. Sightings of
/// cells that are not in `cells` are ignored.
View fuse(const Cells& cells, std::vector<Sighting> sightings, const FusionOptions& options);

}  // namespace mapsight::classify
