#pragma once

#include <map>
#include <mapsight/types/cells.hpp>
#include <mapsight/types/view.hpp>

#include "rule.hpp"

namespace mapsight::classify {

/// From this score a sighting's own code counts.
constexpr double even_odds = 0.5;

/// What a low object does to the cell behind it: it covers a part of some marks there, and adds to others.
struct Occlusion {
  Cues by;              ///< the cues of such an object
  Named<double> gains;  ///< by cue, the factor that makes up for it in the score
};

/// The reading of a cell that takes the code of a rule which `shares`.
struct SharedReading {
  std::string reading = "shared";
  std::optional<std::string> caption;
};

struct FusionOptions {
  std::vector<Rule> rules;           ///< in the order in which they are tried
  std::string empty = "--";          ///< the code of a cell that nothing explains
  std::map<std::string, int> hides;  ///< how many cells behind it the sprite of a code covers
  double covered = 0.5;              ///< the share under the HUD from which a cell is hidden
  Occlusion occlusion{};
  /// If given, a cell that nothing explains takes its best proposal from this score on, and with none is unknown.
  std::optional<double> guess{};
  SharedReading shared{};
};

/// How a fusion went. In these views a cell that is still unread has no code.
struct FusionSteps {
  View start;                     ///< before any cell is read
  std::vector<View> before_rule;  ///< one for each rule, and one more after the last
};

/// The code that a rule gives a cell, once partial codes have refined it.
std::string code_by(const Rule& rule, const ViewCell& cell);

/// Gives each cell a code. The scores of cells behind a low object are first made up for what it covers. A sighting
/// that proposes a whole code comes first; then each rule in turn takes the cells that meet it and are still unread. An
/// object claims its marks, which then count for no other cell, and hides the cells behind it. A rule for the empty
/// code takes no cell, but limits the confidence that it is empty. Nor does a rule or proposal for "??", but a cell
/// that then stays unread gets that code. Sightings of cells that are not in `cells` are ignored. Last, each cell is
/// told the rule or proposal that came nearest to giving it another code.
View fuse(const Cells& cells, std::vector<Sighting> sightings, const FusionOptions& options,
          FusionSteps* steps = nullptr);

}  // namespace mapsight::classify
