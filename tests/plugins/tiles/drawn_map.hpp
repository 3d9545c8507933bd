#pragma once

#include <mapsight/tiles/tilings.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {

inline const Tiling squares{{32, 0, 0, 32}, {11, 21}, TileShape::square};
inline const Tiling diamonds{{32, -32, 16, 16}, {50, 7}, TileShape::isometric};
inline const Tiling hexagons{{48, 24, 0, 42}, {5, 30}, TileShape::hex};

/// A map with no lines, of four kinds of tile at random. Each kind has a ground with specks, and a disc in its middle.
class DrawnMap {
 public:
  explicit DrawnMap(const Tiling& tiling, int seed = 1) : tiling_(tiling), kinds_(128, 128) {
    cv::RNG random(seed);
    random.fill(kinds_, cv::RNG::UNIFORM, 0, 4);
    const auto colour = [&] { return cv::Scalar(random(256), random(256), random(256)); };
    for (cv::Mat3b& art : art_) {
      art.create(side, side);
      art.setTo(colour());
      for (int k = 0; k < 60; ++k)
        cv::circle(art, cv::Point(random.uniform(0, side), random.uniform(0, side)), 2, colour(), -1);
      cv::circle(art, {side / 2, side / 2}, random.uniform(5, 10), colour(), -1);
    }
  }

  [[nodiscard]] int kind(cv::Point tile) const {
    return kinds_((tile.y % 128 + 128) % 128, (tile.x % 128 + 128) % 128);
  }

  /// What a screen shows whose first pixel is at `camera`.
  [[nodiscard]] cv::Mat3b shot(cv::Size size, cv::Point camera = {}) const {
    cv::Mat3b picture(size, cv::Vec3b());
    const cv::Point middle = tiling_.steps.inv() * (cv::Point2d(camera + cv::Point(size) / 2) - tiling_.origin);
    std::vector<cv::Point> outline;
    for (const cv::Point2d& corner : tile_outline(tiling_.lattice({}), 0, 0))
      outline.emplace_back((corner - tiling_.origin + cv::Point2d(side - 1, side - 1) / 2) * 16);
    cv::Mat1b mask = cv::Mat1b::zeros(side, side);
    cv::fillConvexPoly(mask, outline, 255, cv::LINE_8, 4);
    constexpr int reach = 20;  // tiles
    for (int k = 0; k < 4 * reach * reach; ++k) {
      const cv::Point tile = middle + cv::Point(k % (2 * reach) - reach, k / (2 * reach) - reach);
      const cv::Point corner = cv::Point(tiling_.centre(tile)) - camera - cv::Point(side / 2, side / 2);
      const cv::Rect seen = cv::Rect(corner, mask.size()) & cv::Rect({}, size);
      if (!seen.empty()) art_.at(kind(tile))(seen - corner).copyTo(picture(seen), mask(seen - corner));
    }
    return picture;
  }

 private:
  static constexpr int side = 72;
  Tiling tiling_;
  cv::Mat1b kinds_;
  std::array<cv::Mat3b, 4> art_;
};

}  // namespace mapsight::tiles
