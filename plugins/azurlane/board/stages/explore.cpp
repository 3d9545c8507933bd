#include "tracking_stage.hpp"

namespace mapsight::board {

struct ExploreStage : TrackingStage {
  static constexpr About about{"explore", "Stitches views into a board, for a map with no known layout."};

  Input<View> view{this, "view", "What one picture shows."};
  MapKey ambush{this, "ambush"};
  MapKey own_codes{this, "codes"};

  void prepare(Setup& setup) override {
    prepare_tracking(setup);
    Node keys = Node::of_mapping({{"layout", Node::of_text("??")}});
    ambush.add_to(keys);
    own_codes.add_to(keys);
    Findings findings;
    start_ = starting_board(read_map(keys, findings));
    start_.survey.emplace();
    pass_on(findings, setup);
  }

  void run(Frame& frame) const override {
    const View* seen = frame.given(view);
    Board built = follow(frame, seen, start_, [&](const Board* before, const Report& told) {
      return explore(before, *seen, cover(frame), told, options());
    });
    built.map.ambush = start_.map.ambush;
    built.map.own_codes = start_.map.own_codes;
    frame.set(board, std::move(built));
  }

 private:
  Board start_;  ///< one unknown cell, with the rules that do not depend on a layout
};

MAPSIGHT_STAGE(ExploreStage)

}  // namespace mapsight::board
