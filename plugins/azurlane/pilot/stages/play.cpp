#include <mapsight/plugin.hpp>
#include <mapsight/refusal.hpp>

#include "play/pilot.hpp"

namespace mapsight::pilot {

struct PlayStage : Stage {
  static constexpr About about{"play", "Judges the last gesture and chooses the next, to play an Azur Lane map."};

  Input<View> view{this, "view", "What the frame shows."};
  Input<Regions> hud{this, "hud", "What no gesture may touch, and where the Switch button is."};
  Input<board::Board> board{this, "board", "From a stage whose input `gesture` is wired to this one."};
  Input<pathfind::Plan> plan{this, "plan", "For that board."};
  Previous<board::Gesture> last{this, "last", "This stage's own gesture, from the frame before."};
  Previous<Memory> previous{this, "previous", "This stage's own memory, from the frame before."};
  Output<Action> action{this, "action", "What to do next: tap, swipe, wait or give up."};
  Output<board::Gesture> gesture{this, "gesture", "The same in the board's terms, for the next frame."};
  Output<Memory> memory{this, "memory", "What has been tried."};

  Parameter<bool> play{this, "play", true, {.help = "For `when: play`, which leaves the stage out while it is false."}};
  Parameter<std::string> switch_button{
      this, "switch_button", Options{}.switch_button, {.help = "The region of the HUD that selects the other fleet."}};
  Parameter<int> give_up_after{this,
                               "give_up_after",
                               Options{}.give_up_after,
                               {.help = "It gives up after so many with no battle won and no mystery taken.",
                                .unit = "gestures",
                                .min = 1,
                                .max = 1e6}};

  [[nodiscard]] bool runs_without_result() const override { return true; }

  void run(Frame& frame) const override {
    if (frame.given(board) == nullptr || frame.given(plan) == nullptr) throw NoResult("there is no board to play on");
    const View* seen = frame.given(view);
    if (seen != nullptr && seen->cells.empty()) seen = nullptr;
    if (seen == nullptr && !frame[board].waiting) throw NoResult("the board does not follow this pilot");
    const Regions no_hud;
    const bool covered = !frame.cause().empty() && frame.cause() != causes::no_map && frame.cause() != causes::torn;
    const Situation now{seen, frame.given(hud) != nullptr ? frame[hud] : no_hud, frame[board], frame[plan], covered};
    Decision decision =
        decide(now, frame[last] != nullptr ? *frame[last] : board::Gesture{},
               frame[previous] != nullptr ? *frame[previous] : Memory{}, {*switch_button, *give_up_after});
    frame.set(action, std::move(decision.action));
    frame.set(gesture, decision.gesture);
    frame.set(memory, decision.memory);
  }
};

MAPSIGHT_STAGE(PlayStage)

}  // namespace mapsight::pilot
