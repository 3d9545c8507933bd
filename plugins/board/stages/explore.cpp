#include "tracking_stage.hpp"

namespace mapsight::board {

struct ExploreStage : TrackingStage {
  static constexpr About about{"explore", "Stitches views into a board, for a map with no known layout."};

  Input<View> view{this, "view", "What one picture shows."};
  Parameter<bool> ambush{this, "ambush", false, MapSpecs{}.ambush};

  void run(Frame& frame) const override {
    Board built = explore(frame[previous], frame[view], cover(frame), report(frame), options());
    built.map.ambush = *ambush;
    frame.set(board, std::move(built));
  }
};

MAPSIGHT_STAGE(ExploreStage)

}  // namespace mapsight::board
