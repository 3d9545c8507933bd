#include "recording/sightings.hpp"

#include <bit>
#include <mapsight/types/regions.hpp>
#include <mapsight/types/view.hpp>
#include <opencv2/core.hpp>

#include "recording/keys.hpp"
#include "types/forms.hpp"

namespace mapsight::recording {
namespace {

constexpr std::array border_sides{&Sides<Border>::left, &Sides<Border>::right, &Sides<Border>::top,
                                  &Sides<Border>::bottom};
constexpr std::size_t most_regions = 1000;

Area exact_area(const cv::Rect2d& area) { return {area.x, area.y, area.width, area.height}; }
cv::Rect2d read_area(const Node& node) {
  return rectangle_of(read_node<Area>(node, "an area", {.min = -1e6, .max = 1e6}));
}
double read_share(const Node& node) { return read_node<double>(node, "a confidence", {.min = 0, .max = 1}); }
Json line_json(std::optional<int> line) { return line ? Json(*line) : Json(); }

Json readings_json(const Readings& readings) {
  Json json = Json::object();
  for (const Reading& reading : readings.all) json[reading.name] = reading.value;
  return json;
}

Readings read_readings(const Node& node) {
  Readings readings;
  for (auto& [name, value] : read_node<Named<std::string>>(node, "readings")) readings.all.push_back({name, value});
  return readings;
}

Json view_json(const View& view) {
  const Lattice& lattice = view.lattice;
  Json::array_t borders;
  for (const auto side : border_sides) {
    const Border& border = lattice.borders.*side;
    borders.push_back(Json::array({line_json(border.line), line_json(border.cut_off), border.confidence}));
  }
  Json::array_t cells;
  cells.reserve(view.cells.size());
  for (const ViewCell& cell : view.cells) {
    Json::array_t row{cell.col, cell.row, cell.code, cell.confidence, cell.hidden};
    if (!cell.ground.empty() || !cell.readings.all.empty())
      row.insert(row.end(), {cell.ground, readings_json(cell.readings)});
    cells.emplace_back(std::move(row));
  }
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(12);  // or else growing would copy the values
  json["size"] = std::array{view.columns, view.rows};
  json["picture"] = std::array{lattice.picture.width, lattice.picture.height};
  json["screen"] = exact_area(view.screen);
  json["homography"] = std::bit_cast<std::array<double, 9>>(lattice.homography.val);
  json["shape"] = tile_shape_names().at(static_cast<std::size_t>(lattice.shape));
  json["confidence"] = lattice.confidence;
  json["tracked"] = lattice.tracked;
  json["borders"] = std::move(borders);
  json["busy"] = view.busy;
  json["readings"] = readings_json(view.readings);
  json["cells"] = std::move(cells);
  return json;
}

Lattice read_lattice(const Node& node) {
  Lattice lattice;
  const auto picture = read_key<std::array<int, 2>>(node, "picture", {.min = 0, .max = 1 << 16});
  lattice.picture = {picture[0], picture[1]};
  const auto matrix = read_key<std::array<double, 9>>(node, "homography", {.min = -1e12, .max = 1e12});
  lattice.homography = cv::Matx33d(matrix.data());
  if (cv::determinant(lattice.homography) == 0)
    throw PipelineError(node.where, "the homography of a view must be invertible");
  lattice.shape = read_key<TileShape>(node, "shape", {.choices = tile_shape_names()});
  lattice.confidence = read_share(value_at(node, "confidence"));
  lattice.tracked = read_key<bool>(node, "tracked");
  const auto borders = read_key<std::array<Node, 4>>(node, "borders");
  const auto line = [](const Node& number) {
    return read_node<std::optional<int>>(number, "a border",
                                         {.min = -limits::board_side, .max = 2 * limits::board_side});
  };
  for (std::size_t i = 0; i < borders.size(); ++i) {
    const auto border = read_node<std::array<Node, 3>>(borders[i], "a border");
    lattice.borders.*border_sides[i] = {line(border[0]), read_share(border[2]), line(border[1])};
  }
  return lattice;
}

ViewCell read_cell(const Node& node, const View& view) {
  const std::vector<Node>& items = node.items;
  if ((items.size() != 5 && items.size() != 7) || items[2].text.size() != 2)
    throw PipelineError(node.where,
                        "a cell is [column, row, code, confidence, hidden], and then perhaps its ground and readings");
  ViewCell cell{.col = read_node<int>(items[0], "a column", {.min = 0, .max = view.columns - 1}),
                .row = read_node<int>(items[1], "a row", {.min = 0, .max = view.rows - 1}),
                .code = items[2].text,
                .confidence = read_share(items[3]),
                .hidden = read_node<bool>(items[4], "\"hidden\"")};
  cell.corners = tile_corners(view.lattice.homography, cell.col, cell.row);
  if (items.size() == 7) {
    cell.ground = items[5].text;
    cell.readings = read_readings(items[6]);
  }
  if (!view.cells.empty() && std::pair(cell.row, cell.col) <= std::pair(view.cells.back().row, view.cells.back().col))
    throw PipelineError(node.where, "the cells of a view must come row by row, each once");
  return cell;
}

View read_view(const Node& node) {
  const auto size = read_key<std::array<int, 2>>(node, "size", {.min = 0, .max = limits::board_side});
  View view{.lattice = read_lattice(node),
            .columns = size[0],
            .rows = size[1],
            .busy = read_key<std::string>(node, "busy"),
            .readings = read_readings(value_at(node, "readings")),
            .screen = read_area(value_at(node, "screen"))};
  for (const Node& cell : value_at(node, "cells").items) view.cells.push_back(read_cell(cell, view));
  return view;
}

Json regions_json(const Regions& regions) {
  Json::array_t all;
  for (const Region& region : regions.all)
    all.emplace_back(Json::array_t{region.name, exact_area(region.area), region.outside});
  Json json;
  json["screen"] = regions.screen ? Json(exact_area(*regions.screen)) : Json();
  json["regions"] = std::move(all);
  return json;
}

Regions read_regions(const Node& node) {
  Regions regions;
  if (const Node& screen = value_at(node, "screen"); !screen.is_null()) regions.screen = read_area(screen);
  for (const auto& [name, area, outside] : read_key<std::vector<std::array<Node, 3>>>(node, "regions"))
    regions.all.push_back({name.text, read_area(area), read_node<bool>(outside, "\"outside\"")});
  if (regions.all.size() > most_regions)
    throw PipelineError(node.where, "this is past the limit of " + counted(most_regions, "region"));
  return regions;
}

}  // namespace

bool is_sighting(std::string_view type_name) { return type_name == View::type_name || type_name == Regions::type_name; }

Json write_sighting(const Value& value) {
  return value.is<View>() ? view_json(value.as<View>()) : regions_json(value.as<Regions>());
}

Value read_sighting(std::string_view type_name, const Node& node) {
  return type_name == View::type_name ? Value::of(read_view(node)) : Value::of(read_regions(node));
}

}  // namespace mapsight::recording
