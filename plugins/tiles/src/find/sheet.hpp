#pragma once

#include <mapsight/tiles/tilings.hpp>

#include "find/brightening.hpp"

namespace mapsight::tiles {

/// A picture resampled along a lattice, so that every tile is a square of `side` samples.
struct Sheet {
  std::array<cv::Mat1b, 3> colours;
  cv::Mat1b inside;  ///< 255 where a sample is in the picture, else 0
  int side = 0;
  Steps steps;
  cv::Point2d first;  ///< the pixel of sample (0, 0)

  [[nodiscard]] cv::Point2d pixel(cv::Point2d sample) const { return first + steps * sample / side; }

  /// For each place in a tile, the mean of `values` over the tiles, where `mask` is not 0.
  [[nodiscard]] cv::Mat1f fold(const cv::Mat1f& values, const cv::Mat1b& mask) const;
};

/// A picture at full, half, quarter size and so on, each made when it is first needed. Its sheets are not dimmed.
class Pyramid {
 public:
  explicit Pyramid(const cv::Mat3b& picture) : levels_{picture}, brightening_(brightening_of(picture)) {}

  /// The lattice's lines pass through `corner`. At most `most_tiles` each way are taken, from the middle.
  Sheet sheet(const Steps& steps, int side, cv::Point2d corner = {-0.5, -0.5}, int most_tiles = 36);

  [[nodiscard]] cv::Size size() const { return levels_.front().size(); }

 private:
  std::vector<cv::Mat3b> levels_;
  double brightening_;
};

}  // namespace mapsight::tiles
