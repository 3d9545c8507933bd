#pragma once

#include <mapsight/canvas.hpp>
#include <mapsight/types/lattice.hpp>
#include <nlohmann/json.hpp>

namespace mapsight::tiles {

/// Its columns are the pixels from a tile's centre to that of the next column, and of the next row.
using Steps = cv::Matx22d;

/// The side of a square as large as a tile, in pixels.
inline double pitch_of(const Steps& steps) { return std::sqrt(std::abs(cv::determinant(steps))); }

/// Of a lattice that is not in perspective.
inline Steps steps_of(const Lattice& lattice) { return lattice.homography.get_minor<2, 2>(0, 0); }

/// What else than a map a picture seems to be.
enum class Lookalike : std::uint8_t { none, list, text };

/// One way to lay tiles over a picture.
struct Tiling {
  Steps steps;
  cv::Point2d origin;  ///< the centre of tile (0, 0), in input pixels
  TileShape shape = TileShape::square;
  double probability = 1;         ///< that these are the game's steps
  double origin_probability = 1;  ///< that the origin is right, if they are
  Lookalike lookalike = Lookalike::none;

  [[nodiscard]] cv::Point2d centre(cv::Point2d tile) const { return origin + steps * tile; }

  [[nodiscard]] Lattice lattice(cv::Size picture) const {
    const cv::Point2d corner = centre({-0.5, -0.5});
    return {.homography = {steps(0, 0), steps(0, 1), corner.x, steps(1, 0), steps(1, 1), corner.y, 0, 0, 1},
            .picture = picture,
            .confidence = probability * origin_probability,
            .shape = shape};
  }
};

/// The tilings that a picture may have, the likeliest first. There are none when the last frame's is followed.
struct Tilings {
  static constexpr std::string_view type_name = "tilings";

  std::vector<Tiling> all;
  cv::Rect area;              ///< the part of the input that shows the map
  bool origin_known = false;  ///< it was stated, and not searched for
};

inline void to_json(Json& json, const Tilings& tilings) {
  json = Json::array();
  for (const auto& [steps, origin, shape, probability, origin_probability, lookalike] : tilings.all) {
    const auto pair = [](double x, double y) { return Json::array({rounded(x), rounded(y)}); };
    json.push_back({{"steps", {pair(steps(0, 0), steps(1, 0)), pair(steps(0, 1), steps(1, 1))}},
                    {"origin", pair(origin.x, origin.y)},
                    {"shape", tile_shape_names().at(static_cast<std::size_t>(shape))},
                    {"probability", rounded(probability)},
                    {"origin_probability", rounded(origin_probability)}});
  }
}

/// A patch of each, side by side, with its probability.
inline void draw(Canvas& canvas, const Tilings& tilings) {
  constexpr std::array<Rgb, 3> colours{{{110, 235, 255}, {255, 190, 40}, {255, 90, 200}}};
  const int count = static_cast<int>(std::min(tilings.all.size(), colours.size()));
  for (int k = 0; k < count; ++k) {
    const Tiling& tiling = tilings.all[k];
    const cv::Point2d place = cv::Point2d(tilings.area.tl()) +
                              cv::Point2d(tilings.area.width * (k + 1.0) / (count + 1), tilings.area.height / 2.0);
    const cv::Point middle = tiling.steps.inv() * (place - tiling.origin);
    for (int n = 0; n < 9; ++n)
      canvas.outline(tile_outline(tiling.lattice({}), middle.x + n % 3 - 1, middle.y + n / 3 - 1), colours.at(k), 2);
    canvas.label(tiling.centre(middle), std::to_string(cvRound(100 * tiling.probability)) + '%', colours.at(k));
  }
}

}  // namespace mapsight::tiles
