#include <mapsight/plugin.hpp>
#include <mapsight/types/capture.hpp>

#include "anchored_region.hpp"
#include "capture/reduce.hpp"
#include "covers/windows.hpp"
#include "margins/missing_rows.hpp"

namespace mapsight::preprocess {

namespace {

/// `screen` and `regions` are in the pixels that the picture's placement leads to.
void add_windows(const Image& picture, cv::Rect screen, Regions& regions) {
  const cv::Matx33d placing = transform_of(picture.placement);
  const Regions known = project(placing.inv(), regions);
  for (const cv::Rect2d window : find_windows(picture.pixels, reduced_area(picture, screen), known)) {
    regions.all.push_back({"window", project(placing, window - cv::Point2d(0.5, 0.5))});
  }
}

}  // namespace

struct RegionsStage : Stage {
  static constexpr About about{"regions", "Places a HUD's rectangles on a picture of any size and shape."};

  Input<Image> image{this, "image", "The input picture, or a capture's."};
  OptionalInput<Image> screen{this, "screen",
                              "The part of it that the HUD lies on. The rest becomes \"margin\" regions."};
  OptionalInput<Capture> capture{this, "capture", "The input put right. It says where the HUD lies, in place of that."};
  OptionalInput<Regions> windows{this, "windows", "Regions of the input, of which those named \"window\" are added."};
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
  Parameter<bool> mark_windows{this,
                               "mark_windows",
                               false,
                               {.help = "Add a region \"window\" over each upright rectangle that lies on a tilted "
                                        "board and is no part of the HUD."}};

  void run(Frame& frame) const override {
    const Image& given = frame[image];
    if (!given.placement.is_identity())
      throw Error("regions are placed on the input itself; give a cropped or scaled copy as \"screen\"");
    const Capture* righted = frame[capture];
    const cv::Mat& picture = righted != nullptr ? righted->image.pixels : given.pixels;
    cv::Rect area({}, picture.size());
    if (righted != nullptr) {
      area = righted->screen;
    } else if (const Image* part = frame[screen]) {
      area = area_in(given, *part);
    }
    Regions found = lay_out(*regions, cv::Size((*reference)[0], (*reference)[1]), picture, area,
                            righted != nullptr ? righted->stretch : 1);
    if (const int rows = *mark_missing ? missing_rows(picture(area)) : 0; rows > 0) {
      found.all.push_back({"missing", cv::Rect2d(area.x - 0.5, area.br().y - rows - 0.5, area.width, rows)});
    }
    if (*mark_windows && picture.type() == CV_8UC3) {
      add_windows(righted != nullptr && righted->reduced ? *righted->reduced : Image{picture}, area, found);
    }
    if (const Regions* others = frame[windows]) {
      const cv::Matx33d from_input = righted != nullptr ? righted->to_input.inv() : cv::Matx33d::eye();
      for (const Region& region : others->all) {
        if (region.name == "window") found.all.push_back({region.name, project(from_input, region.area)});
      }
    }
    if (righted != nullptr &&
        given.pixels.data != picture.data) {  // it is the input, and not the capture's own picture
      found = project(righted->to_input, std::move(found));
    }
    if (righted != nullptr && righted->hud != Capture::Hud::absent) found.screen = project(righted->to_input, area);
    found.alone = righted != nullptr && righted->alone;
    frame.set(placed, std::move(found));
  }
};

MAPSIGHT_STAGE(RegionsStage)

}  // namespace mapsight::preprocess
