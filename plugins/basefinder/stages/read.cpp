#include <mapsight/pictures.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/mask.hpp>

#include "maze/colours.hpp"
#include "maze/moving_ai.hpp"

namespace mapsight::basefinder {

struct ReadStage : Stage {
  static constexpr About about{"read", "Reads a maze that may be a picture or a Moving AI map."};

  Input<File> file{this, "file", "A picture, or a .map file."};
  Output<Image> picture{this, "picture", "The picture, or the map in white on black."};
  Output<Mask> open{this, "open", "The map's open cells. It is empty for a picture, which does not say."};

  void run(Frame& frame) const override {
    const File& given = frame[file];
    const Mask cells{is_map(given.bytes, given.name) ? parse_map(given.bytes, given.name) : cv::Mat1b()};
    frame.set(picture, cells.pixels.empty() ? flattened(decode_picture(given.bytes, given.name, Alpha::keep))
                                            : to_picture(cells));
    frame.set(open, cells);
  }

 private:
  static Image flattened(const Image& layer) {
    cv::Mat3b pixels = layer.pixels;
    if (!layer.alpha.empty()) fill_transparent(pixels, layer.alpha);
    return {pixels};
  }
};

MAPSIGHT_STAGE(ReadStage)

}  // namespace mapsight::basefinder
