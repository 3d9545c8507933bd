#pragma once

#include <mapsight/board/board.hpp>
#include <mapsight/board/codecs.hpp>
#include <span>

#include "files/table.hpp"

namespace mapsight {

template <>
struct Codec<board::Link> : board::PairCodec<board::Link, CellIndex, &board::Link::from, &board::Link::to> {};

}  // namespace mapsight

/// What the keys of maps and boards share: ranges, and the ways to write something for each cell.
namespace mapsight::board {

inline constexpr double any_count = 1e9;

inline Spec between(double min, double max) { return {.min = min, .max = max}; }
inline Spec one_of(std::span<const std::string_view> names) { return {.choices = {names.begin(), names.end()}}; }

void describe(Record<Spawn>& spawn);
void describe(Record<Fleet>& fleet);
void describe(Record<IgnoredMove>& move);
void describe(Record<Camera>& camera);
void describe(Record<Waiting>& waiting);
void describe_origin(Record<Camera>& camera);
/// What a file leaves out of its `memory` keeps the value that the board's state gave it.
void describe_memory(Record<Board>& board);
void describe_hypotheses(Record<Board>& board);

/// A list of rows, with a value for each cell; null for no cells.
template <class T>
using Rows = std::optional<std::vector<std::vector<T>>>;

template <class T, class Cell, class Member>
Rows<T> rows_of(const Grid<Cell>& grid, Member member) {
  if (grid.empty()) return std::nullopt;
  std::vector<std::vector<T>> rows(grid.rows(), std::vector<T>(grid.columns()));
  for (const CellIndex cell : grid.places()) rows[cell.row][cell.col] = std::invoke(member, grid[cell]);
  return rows;
}

/// The reverse. Throws unless `node`, which the rows were read from, has the grid's size.
template <class T, class Cell, class Member>
void fill_from(const Rows<T>& rows, const Node& node, Grid<Cell>& grid, Member member) {
  if (!rows) return;
  const auto fits = [&](const Node& row) { return std::ssize(row.items) == grid.columns(); };
  if (std::ssize(node.items) != grid.rows() || !std::ranges::all_of(node.items, fits)) {
    throw PipelineError(node.where, "this must have " + std::to_string(grid.rows()) + " rows of " +
                                        std::to_string(grid.columns()) + ", as the layout does");
  }
  for (const CellIndex cell : grid.places()) std::invoke(member, grid[cell]) = (*rows)[cell.row][cell.col];
}

/// A key that holds rows, with one member of each cell.
template <class T>
void each_cell(Record<Board>& record, const char* name, T CellState::*member, const Spec& spec) {
  record.derived(
      name, [member](const Board& board) { return rows_of<T>(board.state, member); },
      [member](Board& board, const Rows<T>& rows, const Node& node) { fill_from(rows, node, board.state, member); },
      spec);
}

/// A key that holds a mapping from cells to one member, for those where it is not as constructed.
template <class T>
void some_cells(Record<Board>& record, const char* name, T CellState::*member, const Spec& spec = {}) {
  const auto get = [member](const Board& board) {
    const CellState blank;
    Named<T> values;
    for (const CellIndex cell : board.state.places()) {
      if (board.state[cell].*member != blank.*member) values.emplace_back(cell_name(cell), board.state[cell].*member);
    }
    return values;
  };
  const auto set = [member](Board& board, const Named<T>& values, const Node& node) {
    Findings findings;
    for (const auto& [cell, value] : values) {
      board.state[read_cell({cell, node.find(cell)->where}, board.map.layout, findings)].*member = value;
    }
    findings.raise();
  };
  record.derived(name, get, set, spec);
}

}  // namespace mapsight::board
