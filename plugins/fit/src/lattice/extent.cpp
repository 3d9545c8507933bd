#include "lattice/extent.hpp"

#include <cmath>
#include <utility>

// The thresholds in this file were tuned on the reference screenshots and on rendered boards.
namespace mapsight::fit {
namespace {

/// What a border must gain to be believed. Where nothing shows, as under the HUD, the board is taken to go on.
constexpr double border_toll = 2;
constexpr double impossible = -1e9;

/// For each side and each line, the best score of a rectangle that has that side on that line.
using Standings = Sides<std::vector<double>>;

/// The cues of the rows from one top line down, summed for each column.
struct Stack {
  std::vector<Cues> lines;    // of each column line
  std::vector<double> tiles;  // of the row lines in each column of tiles, without the bottom one
};

/// Enters every rectangle of a stack that ends at `bottom`, and returns the best score. A score is a term for the left
/// side plus one for the right, so one sweep each way does.
double enter_rectangles(const SideTable& table, const Stack& stack, int bottom, double penalty, Standings& standings) {
  const int columns = table.tiles(column_lines);
  std::vector<double> lefts(columns + 1);
  std::vector<double> rights(columns + 1);
  double inside = 0;
  for (int i = 0; i <= columns; ++i) {
    rights[i] = inside + stack.lines[i].border[1] - (i < columns ? border_toll : 0) - penalty;
    inside += stack.lines[i].inner;
    lefts[i] = stack.lines[i].border[0] - inside - (i > 0 ? border_toll : 0);
    if (i < columns) inside += stack.tiles[i] + table.at(row_lines, bottom, i).border[1];
  }
  double best = impossible;
  double best_left = impossible;
  double best_right = impossible;
  for (int i = 0, back = columns; i < columns; ++i, --back) {
    best_left = std::max(best_left, lefts[i]);
    best_right = std::max(best_right, rights[back]);
    standings.right[i + 1] = std::max(standings.right[i + 1], best_left + rights[i + 1]);
    standings.left[back - 1] = std::max(standings.left[back - 1], lefts[back - 1] + best_right);
    best = std::max(best, best_left + rights[i + 1]);
  }
  return best;
}

Standings rank_rectangles(const SideTable& table) {
  const int columns = table.tiles(column_lines);
  const int rows = table.tiles(row_lines);
  const std::vector<double> across(columns + 1, impossible);
  const std::vector<double> down(rows + 1, impossible);
  Standings standings{across, across, down, down};
  for (int top = 0; top < rows; ++top) {
    Stack stack{std::vector<Cues>(columns + 1), std::vector<double>(columns)};
    for (int row = top; row < rows; ++row) {
      for (int i = 0; i <= columns; ++i) stack.lines[i] += table.at(column_lines, i, row);
      for (int i = 0; i < columns; ++i) {
        const Cues& above = table.at(row_lines, row, i);
        stack.tiles[i] += row == top ? above.border[0] : above.inner;
      }
      const double penalty = (top > 0 ? border_toll : 0) + (row + 1 < rows ? border_toll : 0);
      const double best = enter_rectangles(table, stack, row + 1, penalty, standings);
      standings.top[top] = std::max(standings.top[top], best);
      standings.bottom[row + 1] = std::max(standings.bottom[row + 1], best);
    }
  }
  return standings;
}

/// Picks the line of one side, and describes it in `border`.
int choose_line(std::vector<double> scores, int first_line, Border& border) {
  const auto best = std::ranges::max_element(scores);
  const int line = static_cast<int>(best - scores.begin());
  const double score = std::exchange(*best, impossible);
  border.confidence = 1 / (1 + std::exp(std::ranges::max(scores) - score));
  if (line > 0 && line + 1 < std::ssize(scores)) border.line = first_line + line;
  return line;
}

LineSupport showing_of(const SideTable& table, Axis axis, const std::array<int, 2>& from,
                       const std::array<int, 2>& to) {
  constexpr double clear_surplus = 1.5;
  LineSupport seen;
  Cues all;
  for (int line = from[axis]; line <= to[axis]; ++line) {
    Cues own;
    for (int tile = from[other(axis)]; tile < to[other(axis)]; ++tile) own += table.at(axis, line, tile);
    if (line == from[axis] || line == to[axis]) own.seam = own.seam_or_rim;
    seen.lines += static_cast<int>(own.seam - chance_seam * own.probes >= clear_surplus);
    all += own;
  }
  seen.support = all.seam / std::max(1.0F, all.probes);
  seen.surplus = all.seam - chance_seam * all.probes;
  return seen;
}

}  // namespace

Extent find_extent(const SideTable& table) {
  const Standings standings = rank_rectangles(table);
  Extent extent;
  Sides<Border>& borders = extent.borders;
  const std::array from{choose_line(standings.left, table.first_line(column_lines), borders.left),
                        choose_line(standings.top, table.first_line(row_lines), borders.top)};
  const std::array to{choose_line(standings.right, table.first_line(column_lines), borders.right),
                      choose_line(standings.bottom, table.first_line(row_lines), borders.bottom)};
  for (const Axis axis : both_axes) extent.seen[axis] = showing_of(table, axis, from, to);
  return extent;
}

}  // namespace mapsight::fit
