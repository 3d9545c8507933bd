#include <mapsight/plugin.hpp>
#include <mapsight/types/evidence.hpp>

#include "ground.hpp"

namespace mapsight::tiles {

struct UnlikeStage : Stage {
  static constexpr About about{"unlike", "Sees the cells that do not look like the commonest tile."};

  Input<Cells> cells{this, "cells", "The cells to look at, as crop.cells cuts them."};
  Previous<Ground> last{this, "last", "This stage's own `ground`, which lasts while the map is followed."};
  Output<Evidence> evidence{this, "evidence", "A score of 1 for each such cell."};
  Output<Ground> ground{this, "ground", "The commonest tile."};

  void run(Frame& frame) const override {
    const Cells& all = frame[cells];
    const std::vector<Look> looks = looks_of(all);
    const Ground usual = all.lattice.tracked && frame[last] != nullptr ? *frame[last] : commonest(all, looks);
    Evidence seen;
    seen.sightings.reserve(looks.size());
    for (std::size_t i = 0; i < looks.size(); ++i) {
      if (!usual.look || !look_alike(looks[i], *usual.look))
        seen.sightings.push_back({.col = all.all[i].col, .row = all.all[i].row, .score = 1});
    }
    frame.set(evidence, std::move(seen));
    frame.set(ground, usual);
  }
};

MAPSIGHT_STAGE(UnlikeStage)

}  // namespace mapsight::tiles
