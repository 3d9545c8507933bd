// The forms of the types that hold no geometry.

#include <mapsight/types/file.hpp>
#include <mapsight/types/mask.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

namespace mapsight {

void to_json(Json& json, const Image& image) {
  json = {{"width", image.pixels.cols}, {"height", image.pixels.rows}, {"channels", image.pixels.channels()}};
}

Image to_picture(const Image& image) { return image; }

void to_json(Json& json, const Mask& mask) {
  json = {{"width", mask.pixels.cols}, {"height", mask.pixels.rows}, {"area", cv::countNonZero(mask.pixels)}};
}

Image to_picture(const Mask& mask) { return {mask.pixels, mask.placement}; }

void to_json(Json& json, const File& file) { json = {{"name", file.name}, {"size", file.bytes.size()}}; }

}  // namespace mapsight
