#include "level/tiled.hpp"

#include <opencv2/imgproc.hpp>

#include "maze/moving_ai.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

cv::Point2d anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto side = [](bool low, bool high) { return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0); };
  return {side(alignment.ends_with("left"), alignment.ends_with("right")),
          side(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

void crop_infinite_map(TileMap& map, const std::string& file) {
  cv::Rect bounds;
  for (const TileLayer& layer : map.layers) {
    for (const Chunk& chunk : layer.chunks) {
      const cv::Rect filled = cv::boundingRect(cv::Mat(chunk.tiles != 0));
      if (!filled.empty()) bounds |= filled + chunk.area.tl();
    }
  }
  if (bounds.empty()) throw Error({file}, "the map is infinite and has no tiles, so it has no extent");
  if (std::max(bounds.width, bounds.height) > max_map_side) {
    throw Error({file}, "its tiles span " + dimensions(bounds.size()) + ", past the limit of " +
                            std::to_string(max_map_side) + " a side");
  }
  for (TileLayer& layer : map.layers) layer.bounds = bounds;
}

}  // namespace mapsight::basefinder
