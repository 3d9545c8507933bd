#include "tables/terrain.hpp"

#include <mapsight/limits.hpp>
#include <nlohmann/json.hpp>

#include "tables/draft.hpp"

namespace mapsight::chapters {
namespace {

using board::Ground;

/// The bit that closes each side of a cell, and the step across that side.
constexpr std::array<std::pair<int, CellIndex>, 4> cell_sides{{{1, {1, 0}}, {2, {-1, 0}}, {4, {0, 1}}, {8, {0, -1}}}};
constexpr int all_sides = 15;

std::optional<board::Tile> tile_of_kind(int kind) {
  constexpr std::array<std::pair<int, Ground>, 9> kinds{{{0, Ground::sea},
                                                         {1, Ground::fleet_start},
                                                         {2, Ground::mystery},
                                                         {3, Ground::ammo},
                                                         {6, Ground::enemy},
                                                         {8, Ground::boss},
                                                         {12, Ground::siren},
                                                         {16, Ground::submarine_start},
                                                         {100, Ground::land}}};
  if (kind == 4) return board::Tile{Ground::enemy, elite_code};
  for (const auto& [number, ground] : kinds) {
    if (number == kind)
      return board::Tile{ground, std::string(board::ground_codes.at(static_cast<std::size_t>(ground)))};
  }
  return std::nullopt;
}

/// Water is `true` and land `false`. A number is water with walls.
int closed_sides(const Datum& water) {
  if (water.json().is_boolean()) return water.json().get<bool>() ? 0 : all_sides;
  return water.integer(0, all_sides);
}

void size_layout(const Datum& grids, const std::vector<Datum>& cells, Draft& draft) {
  constexpr int farthest = 10'000;
  CellIndex first{farthest, farthest};
  CellIndex last{-farthest, -farthest};
  for (const Datum& cell : cells) {
    const CellIndex at{cell.item(1).integer(-farthest, farthest), cell.item(0).integer(-farthest, farthest)};
    first = {std::min(first.col, at.col), std::min(first.row, at.row)};
    last = {std::max(last.col, at.col), std::max(last.row, at.row)};
  }
  const int columns = last.col - first.col + 1;
  const int rows = last.row - first.row + 1;
  if (columns * rows != std::ssize(cells) || std::max(columns, rows) > limits::board_side)
    grids.refuse("its " + counted(cells.size(), "cell") + " do not fill a rectangle of up to 256 columns and rows");
  draft.origin = first;
  draft.map.layout = {columns, rows, {.code = ""}};
}

void add_walls(board::Map& map, CellIndex cell, int sides) {
  for (const auto& [bit, step] : cell_sides) {
    const CellIndex next{cell.col + step.col, cell.row + step.row};
    if ((sides & bit) == 0 || !map.layout.contains(next) || map.layout[next].ground == Ground::land) continue;
    const board::Link wall = step.col + step.row > 0 ? board::Link{cell, next} : board::Link{next, cell};
    const auto order = [](const board::Link& link) { return std::tuple(link.from.row, link.from.col, link.to.row); };
    const auto place = std::ranges::lower_bound(map.walls, order(wall), {}, order);
    if (place == map.walls.end() || *place != wall) map.walls.insert(place, wall);
  }
}

}  // namespace

std::vector<CellIndex> cells_coded(const board::Map& map, std::string_view code) {
  std::vector<CellIndex> cells = map.layout.places();
  std::erase_if(cells, [&](CellIndex cell) { return map.layout[cell].code != code; });
  return cells;
}

void read_terrain(const Source& source, Draft& draft) {
  const Datum grids = source.field("grids");
  const std::vector<Datum> cells = grids.items();  // each is [row, column, water, kind]
  size_layout(grids, cells, draft);
  std::vector<std::pair<CellIndex, int>> walled;
  for (const Datum& given : cells) {
    const CellIndex cell = draft.cell(given);
    if (!draft.map.layout[cell].code.empty()) given.refuse("the cell " + cell_name(cell) + " is listed twice");
    const int sides = closed_sides(given.item(2));
    const int kind = sides == all_sides ? 100 : given.item(3).integer();
    const std::optional<board::Tile> tile = tile_of_kind(kind);
    draft.map.layout[cell] = tile.value_or(board::Tile{});
    if (!tile) {
      draft.left_out.insert("cells of the kind " + std::to_string(kind) + ", which are written as sea");
      draft.distrust("some cells are of a kind that mapsight does not know");
    }
    if (sides != 0 && draft.map.layout[cell].ground != Ground::land) walled.emplace_back(cell, sides);
  }
  for (const auto& [cell, sides] : walled) add_walls(draft.map, cell, sides);
}

void read_buildings(const Source& source, Draft& draft) {
  using board::Direction;
  constexpr int battery = 1;
  for (const Datum& given : source.field("land_based").items()) {  // [row, column, building]
    const Datum building = source.tables->buildings.named_by(given.item(2));
    if (building.field("type").integer() != battery) {
      draft.left_out.insert("buildings on land, such as harbours and airfields");
      continue;
    }
    const Datum range = building.field("function_args");
    const int down = range.item(0).integer(-limits::board_side);
    const int right = range.item(1).integer(-limits::board_side);
    const Direction upright = down > 0 ? Direction::down : Direction::up;
    const Direction sideways = right > 0 ? Direction::right : Direction::left;
    draft.map.batteries.push_back({draft.cell(given), down != 0 ? upright : sideways});
  }
}

}  // namespace mapsight::chapters
