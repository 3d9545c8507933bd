#pragma once

#include <functional>
#include <mapsight/lines/grids.hpp>
#include <mapsight/types/image.hpp>
#include <vector>

namespace mapsight::lines {

/// A small part of a picture in which two families of evenly spaced lines cross.
struct GridSeed {
  /// From lattice coordinates, in which the lines lie at whole numbers, to pixels of the pyramid's first picture.
  /// The origin is a crossing in the middle of the part. The pitch may be a multiple or a fraction of the board's.
  cv::Matx33d homography = cv::Matx33d::eye();
  double strength = 0;  ///< 0 to 1: the weaker family's share of the edges there
};

/// The places where a grid may be.
struct GridSeeds {
  static constexpr std::string_view type_name = "grid_seeds";

  std::vector<cv::Mat3b> pyramid;  ///< the picture, then halved again and again by cv::pyrDown
  Placement placement;             ///< of the first picture
  std::vector<GridSeed> all;       ///< strongest first
  /// Searches for the seeds of ever smaller cells. Each costs four times the last, so they are left to be run at need.
  std::vector<std::function<std::vector<GridSeed>()>> finer;
  /// The last frame's grids, if they still hold. Nothing was then searched, and the rest of this is empty.
  std::optional<Grids> held{};

  /// From pixels of the first picture to input pixels.
  [[nodiscard]] cv::Matx33d to_input() const {
    return {placement.scale.x, 0, placement.offset.x, 0, placement.scale.y, placement.offset.y, 0, 0, 1};
  }
};

void to_json(Json& json, const GridSeeds& seeds);
void draw(Canvas& canvas, const GridSeeds& seeds);

}  // namespace mapsight::lines
