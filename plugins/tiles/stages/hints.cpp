#include "hints.hpp"

#include <mapsight/plugin.hpp>

#include "follow/scroll.hpp"
#include "input_pixels.hpp"
#include "without_margins.hpp"

namespace mapsight::tiles {

class HintsStage : public Stage {
 public:
  static constexpr About about{
      "hints", "Gathers what is known of the grid: your settings, the picture's margins, and the last frame's tiles."};

  void prepare(Setup& setup) override {
    stated_.shape = *shape_;
    if (const auto& point = *origin_) stated_.origin = {(*point)[0], (*point)[1]};
    if (!usual_steps_->is_null()) stated_.usual_steps = read_steps(*usual_steps_);
    if (steps_->is_null()) return;
    const Steps steps = stated_.steps.emplace(read_steps(*steps_));
    if (shape_->value_or(shape_of(steps)) == TileShape::hex && !are_axial(steps)) {
      const Steps example = shape_of(steps) == TileShape::hex ? steps * Steps(1, 1, 0, 1) : Steps(48, 24, 0, 42);
      setup.error(steps_.where(),
                  "the steps of hexagons must lead to two neighbours that touch each other, such as steps=" +
                      steps_text(example));
    }
  }

  void run(Frame& frame) const override {
    const Scroll& scroll = frame[scroll_];
    Hints hints = stated_;
    hints.area = scroll.area;
    if (const Lattice* last = frame[last_]; last != nullptr && scroll.followed) {
      Lattice& lattice = hints.followed.emplace(*last);
      // By whole pixels, so that a tile is cut as it was before, and need not be read again.
      const cv::Point step = cv::Point(scroll.moved) - cv::Point(scroll.moved - scroll.step);
      lattice.homography(0, 2) += step.x;
      lattice.homography(1, 2) += step.y;
      lattice.tracked = true;
    }
    hints.searched = hints.followed ? hints.area : without_margins(input_pixels(frame[image_]), hints.area);
    frame.set(hints_, hints);
  }

 private:
  Input<Image> image_{this, "image", "The input picture."};
  Input<Scroll> scroll_{this, "scroll", "How the map has moved."};
  Previous<Lattice> last_{this, "last", "The last frame's tiles."};
  Output<Hints> hints_{this, "hints", "What need not be searched for."};
  Parameter<Node> steps_{this,
                         "steps",
                         Node{},
                         {.help = "From a tile's centre to that of the next column and of the next row, as [[x, y], "
                                  "[x, y]]. One number stands for a square.",
                          .unit = "px"}};
  Parameter<std::optional<std::array<double, 2>>> origin_{
      this,
      "origin",
      std::nullopt,
      {.help = "The centre of any one tile.", .unit = "px", .min = -65'536, .max = 65'536}};
  Parameter<std::optional<TileShape>> shape_{
      this, "shape", std::nullopt, {.help = "Of the tiles.", .choices = tile_shape_names()}};
  Parameter<Node> usual_steps_{
      this,
      "usual_steps",
      Node{},
      {.help = "The game's steps, which a picture may have at any scale. `mapsight train` sets them.", .unit = "px"}};
  Hints stated_;
};

MAPSIGHT_STAGE(HintsStage)

}  // namespace mapsight::tiles
