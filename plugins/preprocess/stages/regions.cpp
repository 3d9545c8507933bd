#include <mapsight/plugin.hpp>
#include <mapsight/types/image.hpp>

#include "anchored_region.hpp"
#include "missing_rows.hpp"

namespace mapsight::preprocess {

struct RegionsStage : Stage {
  static constexpr About about{"regions", "Places a HUD's rectangles on a picture of any size and shape."};

  Input<Image> image{this, "image", "The input picture."};
  OptionalInput<Image> screen{this, "screen",
                              "The part of it that the HUD lies on. The rest becomes \"margin\" regions."};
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
      {.help = "Add the region \"missing\" over bottom rows that only repeat, as those of a half-written JPEG do."}};

  void run(Frame& frame) const override {
    const cv::Mat& picture = frame[image].pixels;
    cv::Rect area({}, picture.size());
    if (const Image* part = frame[screen]) {
      const auto in_picture = [&](cv::Point2d corner) {
        const cv::Point2d half(0.5, 0.5);
        return cv::Point(frame[image].placement.from_input(part->placement.to_input(corner - half)) + half);
      };
      area &= cv::Rect(in_picture({0, 0}), in_picture(cv::Point(part->pixels.size())));
      if (area.empty()) throw Error("the screen is no part of the picture");
    }
    Regions found = lay_out(*regions, cv::Size((*reference)[0], (*reference)[1]), picture, area);
    if (const int rows = *mark_missing ? missing_rows(picture(area)) : 0; rows > 0) {
      found.all.push_back({"missing", cv::Rect2d(area.x - 0.5, area.br().y - rows - 0.5, area.width, rows)});
    }
    frame.set(placed, std::move(found));
  }
};

MAPSIGHT_STAGE(RegionsStage)

}  // namespace mapsight::preprocess
