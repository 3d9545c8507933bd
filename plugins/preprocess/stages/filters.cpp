#include "filters.hpp"

#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>
#include <opencv2/core.hpp>

#include "quick_grey.hpp"

namespace mapsight::preprocess {

struct ScaleStage : Stage {
  static constexpr About about{"scale", "Scales a picture to working size, keeping its shape."};

  Input<Image> image{this, "image", "A picture of any size."};
  Output<Image> scaled{this, "image", "The picture, just large enough to hold the reference screen."};
  Parameter<std::array<int, 2>> reference{
      this,
      "reference",
      {1280, 720},
      {.help = "The screen that later stages' distances were measured on.", .unit = "px", .min = 1, .max = 4096}};

  void run(Frame& frame) const override {
    frame.set(scaled, scale_to_hold(frame[image], {(*reference)[0], (*reference)[1]}));
  }
};

MAPSIGHT_STAGE(ScaleStage)

struct CropStage : Stage {
  static constexpr About about{"crop", "Cuts the margins off a picture."};

  Input<Image> image{this, "image", "The picture to cut."};
  Output<Image> cropped{this, "image", "What is left of it."};
  Parameter<Margins> margins{this, "margins", {}, {.help = "How much to cut from each side."}};

  void run(Frame& frame) const override { frame.set(cropped, trim(frame[image], *margins)); }
};

MAPSIGHT_STAGE(CropStage)

struct GreyStage : Stage {
  static constexpr About about{"grey", "Turns a picture grey, as (max + min) / 2 of each pixel's channels."};

  Input<Image> image{this, "image", "A picture in colour."};
  Output<Image> grey{this, "image", "Its lightness."};

  void run(Frame& frame) const override { frame.set(grey, {lightness(frame[image].pixels), frame[image].placement}); }
};

MAPSIGHT_STAGE(GreyStage)

struct QuickGrey : Stage {
  static constexpr About about{"quick_grey", "Turns a picture grey and scales it to a working height, in one step."};

  Input<Image> image{this, "image", "A picture of any size."};
  Output<Image> grey{this, "grey", "Its brightness, at the working height."};
  Parameter<int> height{this, "height", 720, {.help = "The working height.", .unit = "px", .min = 64, .max = 2048}};

  void run(Frame& frame) const override { frame.set(grey, quick_grey(frame[image], *height)); }
};

MAPSIGHT_STAGE(QuickGrey)

struct InvertStage : Stage {
  static constexpr About about{"invert", "Makes a picture's negative, in which dark lines are peaks."};

  Input<Image> image{this, "image", "The picture."};
  Output<Image> inverted{this, "image", "Its negative."};

  void run(Frame& frame) const override {
    Image negative{.placement = frame[image].placement};
    cv::bitwise_not(frame[image].pixels, negative.pixels);
    frame.set(inverted, negative);
  }
};

MAPSIGHT_STAGE(InvertStage)

struct CoverStage : Stage {
  static constexpr About about{"cover", "Blacks out parts of a picture, such as a HUD."};

  Input<Image> image{this, "image", "The picture, which may be scaled or cropped."};
  Input<Regions> regions{this, "regions", "What to black out."};
  Output<Image> covered{this, "image", "The picture, black under the regions."};

  void run(Frame& frame) const override { frame.set(covered, cover(frame[image], frame[regions])); }
};

MAPSIGHT_STAGE(CoverStage)

}  // namespace mapsight::preprocess
