#pragma once

#include <mapsight/tiles/tilings.hpp>

namespace mapsight::tiles {

/// What is known of a picture's grid before any search.
struct Hints {
  static constexpr std::string_view type_name = "grid_hints";

  cv::Rect area;        ///< the part of the input that shows the map
  cv::Rect searched{};  ///< the same less its plain margins
  std::optional<Steps> steps{};
  std::optional<cv::Point2d> origin{};
  std::optional<TileShape> shape{};
  std::optional<Steps> usual_steps{};  ///< the game's, at some scale
  std::optional<Lattice> followed{};   ///< the last frame's, moved with the map
};

/// Reads `48` or `[[x, y], [x, y]]`. Throws PipelineError for anything else, and for steps that make no tile.
Steps read_steps(const Node& node);

/// As `read_steps` takes them.
std::string steps_text(const Steps& steps);

/// The shape that stated steps stand for: rows or columns that are offset by half are hexagons.
TileShape shape_of(const Steps& steps);

/// Whether (1, -1) is a neighbour under these steps, and (1, 1) is none.
bool are_axial(const Steps& steps);

void to_json(Json& json, const Hints& hints);
void draw(Canvas& canvas, const Hints& hints);

}  // namespace mapsight::tiles
