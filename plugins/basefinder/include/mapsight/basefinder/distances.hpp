#pragma once

#include <mapsight/basefinder/steps.hpp>
#include <mapsight/types/image.hpp>

namespace mapsight::basefinder {

/// The pixel that is farthest to walk to from a start.
struct Base {
  static constexpr std::string_view type_name = "base";

  cv::Point position;
  int distance = 0;   ///< steps from the start
  int reachable = 0;  ///< pixels that the start connects to, itself included
};

/// The shortest paths from a start to every pixel that it connects to. They form a tree, which takes one byte a
/// pixel where the distances themselves would take four; a pixel's distance is its depth in the tree.
struct Distances {
  static constexpr std::string_view type_name = "distances";
  static constexpr std::uint8_t unreached = 255;
  static constexpr std::uint8_t root = 4;

  cv::Mat1b entered_by;  ///< the Step from each pixel's parent, or `root` or `unreached`
  cv::Point start;
  Base farthest;
};

/// A walk from pixel to pixel.
struct Path {
  static constexpr std::string_view type_name = "path";

  cv::Point start;
  std::vector<Step> steps;
};

void to_json(Json& json, const Base& base);
std::string to_text(const Base& base);

void to_json(Json& json, const Distances& distances);
Image to_picture(const Distances& distances);

void to_json(Json& json, const Path& path);
void draw(Canvas& canvas, const Path& path);

}  // namespace mapsight::basefinder
