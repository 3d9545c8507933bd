#include "margins/screen.hpp"

#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

namespace mapsight::preprocess {

struct ScreenStage : Stage {
  static constexpr About about{"screen", "Cuts flat margins of any colour from round a game's screen."};
  static constexpr ScreenOptions defaults{};

  Input<Image> image{this, "image", "The input picture."};
  Output<Image> screen{this, "screen", "The part of it that shows the game."};
  Parameter<Interval> aspect{this,
                             "aspect",
                             defaults.aspect,
                             {.help = "The least and greatest width of a screen. Margins must leave such a shape.",
                              .unit = "screen heights",
                              .min = 0.1,
                              .max = 10}};
  Parameter<std::array<double, 4>> painted{
      this,
      "painted",
      {0, 0, 0, 0},
      {.help = "How far in from its left, right, top and bottom a screen may have been painted black.",
       .unit = "screen heights",
       .min = 0,
       .max = 1}};

  void prepare(Setup& setup) override { check_order(setup, aspect, *aspect); }

  void run(Frame& frame) const override {
    const Image& whole = frame[image];
    const auto [left, right, top, bottom] = *painted;
    const cv::Rect area = find_screen(whole.pixels, {*aspect, {left, right, top, bottom}});
    frame.set(screen, Image{whole.pixels(area), {whole.placement.scale, whole.placement.to_input(area.tl())}});
  }
};

MAPSIGHT_STAGE(ScreenStage)

}  // namespace mapsight::preprocess
