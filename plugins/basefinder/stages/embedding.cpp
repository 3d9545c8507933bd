// The stages that hide a maze in a picture, and recover it.

#include <mapsight/plugin.hpp>

#include "embedding/codes.hpp"
#include "places.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

struct EmbedStage : Stage {
  static constexpr About about{"embed", "Hides a maze's distances in the two low bits of a picture's channels."};

  Input<Image> image{this, "image", "The picture to hide them in, no smaller than the maze."};
  Input<Distances> distances{this, "distances", "The maze."};
  Output<Image> embedded{this, "embedded", "The picture, changed by at most 3 levels. Lossy formats refuse it."};
  Parameter<bool> compatible{this,
                             "compatible",
                             false,
                             {.help = "Leaves the walls unsealed, as the published method does, so that decoding may "
                                      "cut through them."}};

  void run(Frame& frame) const override {
    const Image& base = frame[image];
    const cv::Size maze = frame[distances].entered_by.size();
    if (maze.width > base.pixels.cols || maze.height > base.pixels.rows) {
      throw Error("a maze of " + dimensions(maze) + " does not fit in a picture of " + dimensions(base.pixels.size()) +
                  "; wire the picture to the port \"within\" of basefinder.distances");
    }
    const Walls walls = *compatible ? Walls::untouched : Walls::sealed;
    Image result = repainted(base, embed(bgr_of(base), frame[distances], walls));
    result.exact = true;
    frame.set(embedded, std::move(result));
  }
};

MAPSIGHT_STAGE(EmbedStage)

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
