#pragma once

#include <gmock/gmock.h>

#include "cell_math.hpp"
#include "files/board_file.hpp"
#include "files/map_form.hpp"
#include "tracking/track.hpp"

namespace mapsight::board {

using Lines = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr double tile_pixels = 100;

inline CellIndex at(std::string_view name) { return *parse_cell_name(name); }

inline Node rows_node(const Lines& rows) {
  Node list = Node::of_list({});
  for (const std::string& row : rows) list.items.push_back(Node::of_text(row));
  return list;
}

/// A top-down view that fills its picture. `##` is a hidden cell, and `borders` has a letter of "lrtb" for each in
/// sight.
inline View view_of(const Lines& rows, std::string_view borders = "lrtb", double confidence = 0.9) {
  Findings findings;
  const Table table = read_table(rows_node(rows), "the view", findings);
  View view{.columns = table.columns(), .rows = table.rows()};
  view.lattice.homography = {tile_pixels, 0, -0.5, 0, tile_pixels, -0.5, 0, 0, 1};
  view.lattice.picture = cv::Size(view.columns, view.rows) * static_cast<int>(tile_pixels);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (borders.find("lrtb"[i]) != std::string_view::npos)
      sides[i].of(view.lattice.borders) = {sides[i].edge_of(table), 1};
  }
  for (const CellIndex cell : table.places()) {
    const bool hidden = table[cell].value == "##";
    view.cells.push_back({cell.col, cell.row, hidden ? "--" : table[cell].value, hidden ? 0.1 : confidence, hidden});
  }
  return view;
}

/// A map from its keys in YAML, without the braces.
inline Map map_from(const std::string& keys) {
  const Node node = parse_yaml('{' + keys + '}', "map.yaml");
  Findings findings{.errors = check_shape(node, map_shape(), "the map")};
  Map map = findings.errors.empty() ? read_map(node, findings) : Map{};
  if (!findings.errors.empty()) throw PipelineError(std::move(findings.errors));
  return map;
}

/// Frames of one game, on a given map or on none.
struct Game {
  Game() = default;
  template <std::same_as<Map> Given>  // so that a braced list is always a layout
  explicit Game(Given map) : maps{starting_board(std::move(map))} {}
  explicit Game(const Lines& layout, const std::vector<Spawn>& spawns = {}, SirenMoves sirens = {}) {
    Findings findings;
    maps.push_back(starting_board(read_map(Node::of_mapping({{"layout", rows_node(layout)}}), findings)));
    maps.back().map.siren_moves = std::move(sirens);
    maps.back().map.spawns = spawns;
  }

  const Board& see(const View& view, const Report& report = {}) {
    const Board* previous = board.state.empty() ? nullptr : &board;
    board = maps.empty() ? explore(previous, view, hud, report, options)
                         : track(maps, previous, view, hud, report, options);
    return board;
  }
  const Board& see(const Lines& rows, const Report& report = {}) { return see(view_of(rows), report); }

  [[nodiscard]] Lines state() const { return table_rows(board.state, &CellState::code); }
  [[nodiscard]] Lines layout() const { return table_rows(board.map.layout, &Tile::code); }
  [[nodiscard]] const CellState& operator[](std::string_view cell) const { return board.state[at(cell)]; }

  std::vector<Board> maps;
  Regions hud{{{"elsewhere", {-10, -10, 1, 1}}}};  ///< so that a hidden cell is behind a sprite
  TrackOptions options;
  Board board;
};

/// The message of the Error that a call throws.
inline std::string error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace mapsight::board
