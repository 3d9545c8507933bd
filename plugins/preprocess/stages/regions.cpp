#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

#include "anchored_region.hpp"
#include "screen.hpp"

namespace mapsight::preprocess {

struct RegionsStage : Stage {
  static constexpr About about{"regions", "Places a HUD's rectangles on a picture of any size and shape."};

  Input<Image> image{this, "image", "The input picture."};
  Output<Regions> placed{this, "regions", "The rectangles, in its pixels."};
  Parameter<std::array<int, 2>> reference{
      this,
      "reference",
      {1280, 720},
      {.help = "The screen that the rectangles were measured on.", .unit = "px", .min = 1, .max = 10000}};
  Parameter<Named<AnchoredRegion>> regions{this, "regions", {}, {.help = "The rectangles, by name."}};
  Parameter<bool> mark_missing{
      this,
      "mark_missing",
      false,
      {.help = "Add the region \"missing\" over bottom rows that are all alike, as those of a truncated JPEG are."}};

  void run(Frame& frame) const override {
    const cv::Mat& picture = frame[image].pixels;
    Regions found = lay_out(*regions, cv::Size((*reference)[0], (*reference)[1]), picture);
    if (const int rows = *mark_missing ? missing_rows(picture) : 0; rows > 0) {
      found.all.push_back({"missing", cv::Rect2d(-0.5, picture.rows - rows - 0.5, picture.cols, rows)});
    }
    frame.set(placed, std::move(found));
  }
};

MAPSIGHT_STAGE(RegionsStage)

}  // namespace mapsight::preprocess
