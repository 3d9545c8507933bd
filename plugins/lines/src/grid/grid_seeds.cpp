#include <mapsight/canvas.hpp>
#include <mapsight/lines/grid_seeds.hpp>
#include <mapsight/types/lattice.hpp>
#include <nlohmann/json.hpp>
#include <opencv2/core.hpp>

namespace mapsight::lines {
namespace {

constexpr std::size_t seeds_shown = 100;

/// The strongest few, each with its cell in input pixels.
std::vector<std::pair<Corners, double>> strongest_cells(const GridSeeds& seeds) {
  std::vector<std::pair<Corners, double>> cells;
  for (std::size_t i = 0; i < std::min(seeds.all.size(), seeds_shown); ++i) {
    cells.emplace_back(tile_corners(seeds.to_input() * seeds.all[i].homography, 0, 0), seeds.all[i].strength);
  }
  return cells;
}

}  // namespace

void to_json(Json& json, const GridSeeds& seeds) {
  json = {{"count", seeds.all.size()}, {"strongest", Json::array()}};
  for (const auto& [corners, strength] : strongest_cells(seeds)) {
    Json points = Json::array();
    for (const cv::Point2d& corner : corners) points.push_back({rounded(corner.x), rounded(corner.y)});
    json["strongest"].push_back({{"corners", points}, {"strength", rounded(strength)}});
  }
}

/// One cell of each, the stronger the bolder.
void draw(Canvas& canvas, const GridSeeds& seeds) {
  for (const auto& [corners, strength] : strongest_cells(seeds)) canvas.outline(corners, {255, 60, 200}, 5 * strength);
}

}  // namespace mapsight::lines
