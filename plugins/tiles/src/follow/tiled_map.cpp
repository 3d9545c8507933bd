#include "follow/tiled_map.hpp"

#include <mapsight/tiles/tilings.hpp>
#include <pugixml.hpp>
#include <set>
#include <sstream>

namespace mapsight::tiles {
namespace {

using Codes = cv::Mat_<PackedCode>;

/// From axial coordinates to rows of which the odd ones are shifted by half a tile.
Codes staggered(const Codes& axial) {
  Codes rows(axial.rows, axial.cols + (axial.rows - 1) / 2, unseen);
  for (int y = 0; y < axial.rows; ++y) axial.row(y).copyTo(rows(cv::Rect(y / 2, y, axial.cols, 1)));
  return rows;
}

/// Returns the codes as the map lays them out.
Codes describe_grid(pugi::xml_node map, const World& world) {
  const std::vector<cv::Point2d> outline = tile_outline(world.lattice, 0, 0);
  const auto [left, right] = std::ranges::minmax(outline, {}, &cv::Point2d::x);
  const auto [top, bottom] = std::ranges::minmax(outline, {}, &cv::Point2d::y);
  const cv::Size tile(cvRound(right.x - left.x), cvRound(bottom.y - top.y));
  Codes codes = world.codes;
  map.append_attribute("version") = "1.10";
  map.append_attribute("orientation") =
      std::array{"orthogonal", "isometric", "hexagonal"}.at(static_cast<std::size_t>(world.lattice.shape));
  if (world.lattice.shape == TileShape::hex) {
    const Steps steps = steps_of(world.lattice);
    const bool by_rows = std::abs(steps(1, 0)) < std::abs(steps(0, 1));
    codes = by_rows ? staggered(codes) : Codes(staggered(Codes(codes.t())).t());
    map.append_attribute("staggeraxis") = by_rows ? "y" : "x";
    map.append_attribute("staggerindex") = "odd";
    map.append_attribute("hexsidelength") = (by_rows ? tile.height : tile.width) / 2;
  }
  map.append_attribute("width") = codes.cols;
  map.append_attribute("height") = codes.rows;
  map.append_attribute("tilewidth") = tile.width;
  map.append_attribute("tileheight") = tile.height;
  return codes;
}

void add_layer(pugi::xml_node map, const std::string& name, const cv::Mat1b& filled, int tile) {
  pugi::xml_node layer = map.append_child("layer");
  layer.append_attribute("id") = tile;
  layer.append_attribute("name") = name.c_str();
  layer.append_attribute("width") = filled.cols;
  layer.append_attribute("height") = filled.rows;
  std::string text;
  const std::string number = std::to_string(tile);
  for (int y = 0; y < filled.rows; ++y) {
    text += '\n';
    for (int x = 0; x < filled.cols; ++x) text.append(filled(y, x) != 0 ? number : "0") += ',';
  }
  text.back() = '\n';
  pugi::xml_node data = layer.append_child("data");
  data.append_attribute("encoding") = "csv";
  data.text() = text.c_str();
}

}  // namespace

std::string tiled_map(const World& world, std::span<const std::string> walls) {
  pugi::xml_document document;
  pugi::xml_node map = document.append_child("map");
  const Codes codes = describe_grid(map, world);
  std::set<PackedCode> kinds(codes.begin(), codes.end());
  kinds.erase(unseen);

  std::vector<std::pair<std::string, cv::Mat1b>> layers;
  cv::Mat1b closed = (codes == unseen) | (codes == unnamed);
  for (const PackedCode kind : kinds) {
    const auto& [code, filled] = layers.emplace_back(unpacked(kind), codes == kind);
    if (std::ranges::count(walls, code) > 0) closed |= filled;
  }
  layers.emplace_back("Collision", closed);

  pugi::xml_node tileset = map.append_child("tileset");
  tileset.append_attribute("firstgid") = 1;
  tileset.append_attribute("name") = "codes";
  for (const char* measure : {"tilewidth", "tileheight"}) tileset.append_copy(map.attribute(measure));
  tileset.append_attribute("tilecount") = static_cast<int>(layers.size());
  tileset.append_attribute("columns") = 0;
  for (int id = 0; const auto& [name, filled] : layers) {
    pugi::xml_node tile = tileset.append_child("tile");
    tile.append_attribute("id") = id;
    tile.append_attribute("type") = name.c_str();
    add_layer(map, name, filled, ++id);
  }
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace mapsight::tiles
