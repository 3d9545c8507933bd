#include "follow/scroll.hpp"

#include <mapsight/plugin.hpp>
#include <mapsight/types/regions.hpp>

#include "input_pixels.hpp"

namespace mapsight::tiles {

struct ScrollStage : Stage {
  static constexpr About about{"scroll", "In a sequence, measures how far the map has moved since the last frame."};

  Input<Image> image{this, "image", "The input picture."};
  Previous<Scroll> last{this, "last", "This stage's own output."};
  Previous<Lattice> last_lattice{this, "last_lattice", "The last frame's tiles."};
  Output<Scroll> scroll{this, "scroll", "The map's movement, or that this is a new scene."};
  Output<Regions> outside{this, "outside", "What lies round the area."};
  Parameter<std::optional<std::array<int, 4>>> area{
      this,
      "area",
      std::nullopt,
      {.help = "The part of the picture that shows the map: x, y, width and height.",
       .unit = "px",
       .min = 0,
       .max = 65'536}};

  void run(Frame& frame) const override {
    const cv::Mat3b picture = input_pixels(frame[image]);
    cv::Rect shown({}, picture.size());
    Regions round;
    if (const auto& box = *area) {
      shown &= cv::Rect((*box)[0], (*box)[1], (*box)[2], (*box)[3]);
      if (shown.empty())
        throw Error("no part of `area` is in this picture of " + std::to_string(picture.cols) + 'x' +
                    std::to_string(picture.rows));
      const cv::Point2d end = shown.br();
      const cv::Size2d size = picture.size();
      for (const cv::Rect2d& strip : {cv::Rect2d(0, 0, shown.x, size.height),
                                      {0, 0, size.width, 1.0 * shown.y},
                                      {end.x, 0, size.width - end.x, size.height},
                                      {0, end.y, size.width, size.height - end.y}}) {
        if (!strip.empty()) round.all.push_back({"outside", strip - cv::Point2d(0.5, 0.5), true});
      }
    }
    frame.set(outside, std::move(round));
    if (!frame.in_sequence(last)) return frame.set(scroll, {.area = shown});
    const Lattice* lattice = frame[last_lattice];
    frame.set(scroll, follow(picture, shown, lattice != nullptr ? frame[last] : nullptr,
                             lattice != nullptr ? steps_of(*lattice) : Steps()));
  }
};

MAPSIGHT_STAGE(ScrollStage)

}  // namespace mapsight::tiles
