#include "route/find_route.hpp"

#include <mapsight/grid_text.hpp>
#include <mapsight/pathfind/grid_graph.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

using pathfind::GridGraph;
using pathfind::Vertex;

/// In the world's numbering.
std::vector<cv::Point> cells_at(const World& world, const Place& place) {
  std::vector<cv::Point> cells;
  if (place.code) cv::findNonZero(world.codes == *place.code, cells);
  if (cells.empty() && place.cell && cv::Rect({}, world.codes.size()).contains(*place.cell + world.view_at))
    cells.push_back(*place.cell + world.view_at);
  return cells;
}

/// The cells that were seen, and lie beside one that was not.
std::vector<cv::Point> frontier_of(const World& world) {
  cv::Mat1b neighbours = cv::getStructuringElement(cv::MORPH_CROSS, {3, 3});
  if (world.lattice.shape == TileShape::hex) neighbours(0, 2) = neighbours(2, 0) = 1;
  cv::Mat1b beside;
  cv::dilate(world.codes == unseen, beside, neighbours, {-1, -1}, 1, cv::BORDER_CONSTANT, 255);
  std::vector<cv::Point> cells;
  cv::findNonZero(beside & (world.codes != unseen), cells);
  return cells;
}

GridGraph graph_of(const World& world, cv::Point start, const Terrain& terrain) {
  cv::Mat1b open = world.codes != unseen;
  if (!terrain.costs.contains(std::string(unknown_code))) open &= world.codes != unnamed;
  for (const std::string& wall : terrain.walls) open &= world.codes != packed(wall);
  open(start) = 1;
  pathfind::Metric metric{.diagonals = terrain.diagonals,
                          .terrain = cv::Mat1b::zeros(open.size()),
                          .costs = {1},
                          .hexagons = world.lattice.shape == TileShape::hex,
                          .by_entering = true};
  for (const auto& [code, cost] : terrain.costs) {
    metric.terrain.setTo(static_cast<int>(metric.costs.size()), world.codes == packed(code));
    metric.costs.push_back(cost);
  }
  return GridGraph(open, metric);
}

/// From the start. Of equal ways, it keeps to its direction, so that a bot changes keys seldom.
std::vector<cv::Point> path_to(const GridGraph& graph, Vertex goal) {
  std::vector<cv::Point> path{graph.cell(goal)};
  cv::Point heading;
  for (Vertex here = goal; graph.lengths()[here] > 0;) {
    std::optional<Vertex> next;
    graph.for_each_parent(here, [&](Vertex parent) {
      if (!next || graph.cell(parent) - path.back() == heading) next = parent;
    });
    here = next.value();
    heading = graph.cell(here) - path.back();
    path.push_back(graph.cell(here));
  }
  std::ranges::reverse(path);
  return path;
}

std::string direction_of(cv::Point2d move) {
  const double least = 0.3 * cv::norm(move);
  std::string name;
  if (std::abs(move.y) > least) name = move.y < 0 ? "up" : "down";
  if (std::abs(move.x) > least) name.append(name.empty() ? "" : "-").append(move.x < 0 ? "left" : "right");
  return name;
}

}  // namespace

Place read_place(const Node& node, const std::string& name) {
  Place place{to_yaml(node)};
  if (node.kind == Node::Kind::list) {
    constexpr double farthest = 1'000'000;
    const auto [col, row] = read_node<std::array<int, 2>>(node, quote(name), {.min = -farthest, .max = farthest});
    place.cell = {col, row};
  } else if (node.kind == Node::Kind::scalar) {
    if (node.text.size() == 2) place.code = packed(node.text);
    if (const std::optional<CellIndex> cell = parse_cell_name(node.text)) place.cell = {cell->col, cell->row};
  }
  if (!place.code && !place.cell)
    throw PipelineError(
        node.where,
        quote(name) + " is a code of two characters, a cell's name such as C12, or [col, row]; not " + place.text);
  return place;
}

Route find_route(const World& world, cv::Size view, const Place& from, const Place& to, const Terrain& terrain) {
  std::vector<cv::Point> starts = cells_at(world, from);
  if (starts.size() > 1)
    std::erase_if(starts, [&](cv::Point cell) { return !cv::Rect(world.view_at, view).contains(cell); });
  if (starts.empty()) return {.reason = "the start, " + from.text + ", is not in sight"};
  if (starts.size() > 1) return {.reason = "the start, " + from.text + ", is on " + counted(starts.size(), "cell")};
  std::vector<cv::Point> goals = to.code == unseen ? frontier_of(world) : cells_at(world, to);
  if (to.code == unseen) std::erase(goals, starts.front());
  if (goals.empty()) return {.reason = "the goal, " + to.text + ", has not been seen"};

  GridGraph graph = graph_of(world, starts.front(), terrain);
  Progress progress("finding a route", 1);
  const std::span<const pathfind::Length> lengths = graph.search(graph.vertices(starts), progress);
  const auto length_to = [&](Vertex goal) { return lengths[goal] < 0 ? pathfind::no_path : lengths[goal]; };
  const Vertex goal = std::ranges::min(graph.vertices(goals), {}, length_to);
  if (length_to(goal) == pathfind::no_path) return {.reason = "no way to " + to.text + " is known to be open"};

  Route route{.cells = path_to(graph, goal), .cost = graph.distance(lengths[goal])};
  for (cv::Point& cell : route.cells) {
    cell -= world.view_at;
    const cv::Point2d pixel = project(world.lattice.homography, {cell.x + 0.5, cell.y + 0.5});
    if (!route.pixels.empty()) route.directions.push_back(direction_of(pixel - route.pixels.back()));
    route.pixels.push_back(pixel);
  }
  return route;
}

}  // namespace mapsight::tiles
