// The forms of the types that hold no geometry.

#include <mapsight/types/capture.hpp>
#include <mapsight/types/file.hpp>
#include <mapsight/types/mask.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

namespace mapsight {

void to_json(Json& json, const Image& image) {
  json = {{"width", image.pixels.cols}, {"height", image.pixels.rows}, {"channels", image.pixels.channels()}};
}

Image to_picture(const Image& image) { return image; }

void to_json(Json& json, const Capture& capture) {
  to_json(json, capture.image);
  const cv::Matx33d& m = capture.to_input;
  json["screen"] = {capture.screen.x, capture.screen.y, capture.screen.width, capture.screen.height};
  json["to_input"] = {{m(0, 0), m(0, 1), m(0, 2)}, {m(1, 0), m(1, 1), m(1, 2)}};
  json["hud"] = std::array{"absent", "partial", "unstretched", "stretched"}.at(static_cast<std::size_t>(capture.hud));
  json["stretch"] = rounded(capture.stretch, 3);
}

Image to_picture(const Capture& capture) { return capture.image; }

void to_json(Json& json, const Mask& mask) {
  json = {{"width", mask.pixels.cols}, {"height", mask.pixels.rows}, {"area", cv::countNonZero(mask.pixels)}};
}

Image to_picture(const Mask& mask) { return {mask.pixels, mask.placement}; }

void to_json(Json& json, const File& file) { json = {{"name", file.name}, {"size", file.bytes.size()}}; }

}  // namespace mapsight
