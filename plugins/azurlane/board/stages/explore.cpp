#include "tracking_stage.hpp"

namespace mapsight::board {

struct ExploreStage : TrackingStage {
  static constexpr About about{"explore", "Stitches views into a board, for a map with no known layout."};

  Input<View> view{this, "view", "What one picture shows."};
  MapKey ambush{this, "ambush"};
  MapKey own_codes{this, "codes"};

  void prepare(Setup& setup) override {
    prepare_tracking(setup);
    Node keys = Node::of_mapping({{"layout", Node::of_text("--")}});
    ambush.add_to(keys);
    own_codes.add_to(keys);
    Findings findings;
    rules_ = read_map(keys, findings);
    pass_on(findings, setup);
  }

  void run(Frame& frame) const override {
    const Report told = report(frame);
    Board built = follow(frame, frame[view], told, [&](const Board* before, const View& seen) {
      return explore(before, seen, cover(frame), told, options());
    });
    built.map.ambush = rules_.ambush;
    built.map.own_codes = rules_.own_codes;
    frame.set(board, std::move(built));
  }

 private:
  Map rules_;  ///< those that do not depend on a layout
};

MAPSIGHT_STAGE(ExploreStage)

}  // namespace mapsight::board
