#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/view.hpp>

#include "practice/forms.hpp"

namespace mapsight::pilot {

struct PracticeStage : Stage {
  static constexpr About about{"practice", "Runs a stand-in for Azur Lane: takes gestures, and gives the next scene."};

  using Box = std::array<double, 4>;

  Input<board::Board> board{this, "board", "Its map is played. Its state is not used."};
  Previous<PracticeGame> previous{this, "previous", "This stage's own game, from the frame before."};
  Previous<View> shown{this, "shown", "The truth of the frame before, which tells the cell under a pixel."};
  Output<PracticeGame> game{this, "game", "How the game stands."};
  Output<File> scene{this, "scene", "What the screen shows, for `render.board`."};

  Parameter<int> seed{this, "seed", 1, {.help = "Picks the spawns, the losses and the look.", .min = 0, .max = 1e9}};
  Parameter<int> fleets{
      this, "fleets", 2, {.help = "As far as the map has starts for them.", .unit = "fleets", .min = 1, .max = 4}};
  Parameter<double> lost_taps{this,
                              "lost_taps",
                              Device{}.lost_taps,
                              {.help = "That a tap does nothing.", .unit = "probability", .min = 0, .max = 1}};
  Parameter<double> lost_swipes{this,
                                "lost_swipes",
                                Device{}.lost_swipes,
                                {.help = "That a swipe does nothing.", .unit = "probability", .min = 0, .max = 1}};
  Parameter<double> lost_battles{this,
                                 "lost_battles",
                                 Device{}.lost_battles,
                                 {.help = "That a fleet is sunk in a battle, while another is afloat.",
                                  .unit = "probability",
                                  .min = 0,
                                  .max = 1}};
  Parameter<double> rate{
      this, "rate", 2, {.help = "How often screenshots are taken.", .unit = "frames a second", .min = 0.1, .max = 100}};
  Parameter<std::vector<Box>> hud{
      this,
      "hud",
      {},
      {.help = "Where a touch does not reach the map: left, top, right, bottom.", .unit = "px", .min = 0, .max = 1e4}};
  Parameter<Box> switch_button{this,
                               "switch_button",
                               Box{},
                               {.help = "Where a tap selects the next fleet.", .unit = "px", .min = 0, .max = 1e4}};
  FrameParameter<std::vector<std::vector<double>>> gestures{
      this,
      "gestures",
      {},
      {.help = "Since the frame before: [x, y] for a tap, [x, y, x, y] for a swipe.",
       .unit = "px",
       .min = -1e6,
       .max = 1e6}};

  void run(Frame& frame) const override {
    PracticeGame now = frame[previous] != nullptr ? *frame[previous] : PracticeGame(frame[board].map, *fleets, *seed);
    for (const std::vector<double>& points : frame[gestures]) {
      if (frame[shown] == nullptr) throw Error("a gesture was made before the first screenshot");
      if (points.size() == 2) {
        now.tap({points[0], points[1]}, device(frame[shown]->lattice));
      } else if (points.size() == 4) {
        now.swipe({points[0], points[1]}, {points[2], points[3]}, device(frame[shown]->lattice));
      } else {
        throw Error("a gesture has " + counted(points.size(), "number") + "; a tap has 2, and a swipe 4");
      }
    }
    frame.set(scene, {"the practice game's scene", scene_file(now.next_frame(1 / *rate), *seed)});
    frame.set(game, std::move(now));
  }

 private:
  [[nodiscard]] Device device(const Lattice& drawn) const {
    const auto area = [](const Box& box) {
      return cv::Rect2d(cv::Point2d(box[0], box[1]), cv::Point2d(box[2], box[3]));
    };
    Device made{drawn.picture, drawn.homography.inv(), {},           area(*switch_button),
                *lost_taps,    *lost_swipes,           *lost_battles};
    std::ranges::transform(*hud, std::back_inserter(made.hud), area);
    return made;
  }
};

MAPSIGHT_STAGE(PracticeStage)

}  // namespace mapsight::pilot
