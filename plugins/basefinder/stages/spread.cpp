#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "chart/charts.hpp"
#include "design/clearance.hpp"
#include "design/placement.hpp"
#include "places.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

struct SpreadStage : Stage {
  static constexpr About about{"spread", "Places bases as far apart on foot as it can. For two, that is exact."};

  Input<Mask> mask{this, "mask", "The pixels that can be walked on."};
  Output<Bases> bases{this, "bases", "Their places, and the distance between the closest two."};
  Output<Image> chart{this, "chart", "The same as a picture with a legend."};
  FrameParameter<std::optional<Place>> start{
      this, "start", {}, place_spec("A pixel, [x, y], of the ground to use. By default that is the largest piece.")};
  Parameter<int> count{this, "count", 2, {.help = "How many to place.", .unit = "bases", .min = 2, .max = max_bases}};
  Parameter<double> clearance{
      this,
      "clearance",
      0,
      {.help = "The least distance from a base to a wall or the picture's edge.", .unit = "px", .min = 0, .max = 4096}};
  Parameter<int> attempts{
      this,
      "attempts",
      8,
      {.help = "How many arrangements to try for three or more bases.", .unit = "attempts", .min = 1, .max = 100}};

  void run(Frame& frame) const override {
    const cv::Mat1b& open = frame[mask].pixels;
    require_analysable(open.size());
    const std::optional<cv::Point> from = point_of(frame[start]);
    if (from) require_open(open, *from, "the start");
    const std::vector<cv::Point> ground = component_of(open, from);
    if (ground.empty()) throw NoResult("the map has no open ground");

    Surveyor surveyor(open.size(), ground);
    Bases found = spread_bases(surveyor, sites_on(open, ground), *count, *attempts);
    if (frame.wanted(chart)) frame.set(chart, {chart_bases(open, found)});
    frame.set(bases, std::move(found));
  }

 private:
  [[nodiscard]] std::vector<cv::Point> sites_on(const cv::Mat1b& open, std::vector<cv::Point> pixels) const {
    std::string with_room;
    if (*clearance > 1) {  // every open pixel has that much
      const cv::Mat1f room = clearance_of(open);
      const float most = room(*std::ranges::max_element(pixels, {}, [&](cv::Point pixel) { return room(pixel); }));
      std::erase_if(pixels, [&](cv::Point pixel) { return room(pixel) < *clearance; });
      with_room = " with that clearance; the most that any has is " + tenths(most) + " px";
    }
    if (std::ssize(pixels) >= *count) return pixels;
    throw NoResult(counted(*count, "base") + " do not fit: the ground has " + counted(pixels.size(), "pixel") +
                   with_room);
  }
};

MAPSIGHT_STAGE(SpreadStage)

}  // namespace mapsight::basefinder
