#include "walls/characters.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "search/grid.hpp"
#include "walls/words.hpp"

namespace mapsight::basefinder {
namespace {

bool is_most(std::ptrdiff_t count, std::span<const cv::Point2d> characters) {
  return 3 * count > 2 * std::ssize(characters);
}

/// The number of the tile that is at a pixel and on its four sides, or 0.
std::uint32_t tile_round(const Layer& layer, cv::Point2d pixel) {
  const cv::Point2d place((pixel.x - layer.offset.x) / layer.cell.width,
                          (pixel.y - layer.offset.y) / layer.cell.height);
  if (!cv::Rect2d(layer.bounds).contains(place)) return 0;
  const auto number_at = [&](cv::Point cell) {
    const auto chunk = std::ranges::find_if(layer.chunks, [&](const Chunk& one) { return one.area.contains(cell); });
    if (chunk == layer.chunks.end()) return 0U;
    const std::uint32_t entry = chunk->cells[(cell.y - chunk->area.y) * chunk->area.width + cell.x - chunk->area.x];
    return entry == 0 ? 0U : layer.palette[entry - 1].number;
  };
  const cv::Point cell(cvFloor(place.x), cvFloor(place.y));
  const std::uint32_t number = number_at(cell);
  const auto is_alike = [&](Step step) { return number_at(cell + offset(step)) == number; };
  return number != 0 && std::ranges::all_of(all_steps, is_alike) ? number : 0;
}

bool encloses(const Piece& object, const Layer& grid, std::span<const cv::Point2d> characters) {
  constexpr double whole = 0.95;
  constexpr double much = 0.25;
  if (object.outline.kind != Shape2d::Kind::area || !object.hitboxes.empty()) return false;
  const cv::Rect2d map(
      grid.offset + cv::Point2d(1.0 * grid.bounds.x * grid.cell.width, 1.0 * grid.bounds.y * grid.cell.height),
      cv::Size2d(1.0 * grid.bounds.width * grid.cell.width, 1.0 * grid.bounds.height * grid.cell.height));
  const cv::Rect2d box = bounds_of(object.outline.points);
  const double share = (box & map).area() / map.area();
  if (share < much) return false;
  const std::vector<cv::Point2f> polygon(object.outline.points.begin(), object.outline.points.end());
  if (share >= whole && cv::contourArea(polygon) >= whole * box.area()) return true;
  // A character that stands on the ground of a side view is on its edge.
  const auto is_well_inside = [&](cv::Point2d place) {
    return cv::pointPolygonTest(polygon, place, true) >= grid.cell.height / 2.0;
  };
  return is_most(std::ranges::count_if(characters, is_well_inside), characters);
}

}  // namespace

std::vector<cv::Point2d> places_of_characters(const TileMap& map) {
  constexpr std::size_t most = 32;
  constexpr double largest = 16;  // cells; more is a region in which they appear
  std::vector<cv::Point2d> places;
  for (const Layer& layer : map.layers) {
    const bool holds_actors = judge(layer.marks).meaning == Meaning::actor;
    for (const Piece& object : layer.objects) {
      if (places.size() == most) return places;
      if (bounds_of(object.outline.points).area() > largest * layer.cell.width * layer.cell.height) continue;
      if (holds_actors || !actor_label(object.marks).empty()) places.push_back(object.place);
    }
  }
  return places;
}

std::optional<std::uint32_t> tile_stood_on(const Layer& layer, std::span<const cv::Point2d> characters) {
  constexpr std::size_t few = 8;
  if (layer.kind != Layer::Kind::tiles || layer.palette.size() < 2 || layer.palette.size() > few) return std::nullopt;
  std::map<std::uint32_t, int> counts;
  for (const cv::Point2d place : characters) {
    if (const std::uint32_t number = tile_round(layer, place); number != 0 && is_most(++counts[number], characters))
      return number;
  }
  return std::nullopt;
}

std::set<const Piece*> enclosures_among(std::span<const Selection> walls, const Layer& grid,
                                        std::span<const cv::Point2d> characters) {
  std::set<const Piece*> found;
  for (const Selection& wall : walls) {
    if (wall.opens || wall.layer->objects.empty()) continue;
    const std::vector<bool> selected = selected_pieces(wall);
    for (std::size_t i = 0; i < selected.size(); ++i) {
      if (selected[i] && encloses(wall.layer->objects[i], grid, characters)) found.insert(&wall.layer->objects[i]);
    }
  }
  return found;
}

}  // namespace mapsight::basefinder
