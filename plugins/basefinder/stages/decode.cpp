#include <mapsight/plugin.hpp>

#include "embedding/codes.hpp"
#include "places.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

struct DecodeStage : Stage {
  static constexpr About about{"decode", "Recovers a maze and its distances from the picture that they are hidden in."};

  Input<Image> image{this, "image", "An embedded picture."};
  Output<Distances> distances{this, "distances", "The paths from the start."};
  FrameParameter<std::optional<Place>> start{this, "start", {}, place_spec("The start that was embedded, [x, y].")};
  Parameter<int> min_distance{this,
                              "min_distance",
                              4,
                              {.help = "A maze that ends sooner is taken for chance: a smooth picture's own low bits "
                                       "can count up for a few steps.",
                               .unit = "steps",
                               .min = 0,
                               .max = 1000}};

  void run(Frame& frame) const override {
    const cv::Mat3b picture = bgr_of(frame[image]);
    const cv::Point from = require_start(frame[start]);
    require_inside(picture.size(), from, "the start");
    const auto no_embedding = [&](const std::string& sign) {
      return NoResult("the picture has no embedding that starts at " + bracketed(from) + ": " + sign +
                      "; check the start, and that the picture was not scaled or saved in a lossy format");
    };
    if (const int code = code_of(picture(from)); code != 0) {
      throw no_embedding("the code there is " + std::to_string(code) + ", not 0");
    }
    Distances found = decode(picture, from);
    if (found.farthest.distance < *min_distance) {
      throw no_embedding("the codes end after " + counted(found.farthest.distance, "step") + ", under min_distance");
    }
    if (const std::optional<cv::Point> earlier = earlier_start(picture, from)) {
      frame.warn(bracketed(from) + " seems to lie partway along a maze that starts at " + bracketed(*earlier));
    }
    frame.set(distances, std::move(found));
  }
};

MAPSIGHT_STAGE(DecodeStage)

}  // namespace mapsight::basefinder
