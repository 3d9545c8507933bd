#include <algorithm>
#include <mapsight/limits.hpp>
#include <mapsight/rows.hpp>

#include "sdk/typed_words.hpp"

namespace mapsight {
namespace {

using Words = WordRows::value_type;

void split_rows(std::string_view text, const Location& start, WordRows& rows) {
  int line = 0;
  for (const std::string& row : typed_lines(text)) {
    Words words;
    for (const TypedWord& word : typed_cells(row)) words.push_back({word.text, start.offset(line, word.offset)});
    if (!words.empty()) rows.push_back(std::move(words));
    ++line;
  }
}

/// Adds a row that is given as a list of its cells. False if it is not one.
bool add_listed_row(const Node& list, WordRows& rows) {
  const auto scalar = [](const Node& cell) { return cell.kind == Node::Kind::scalar; };
  if (list.items.empty() || !std::ranges::all_of(list.items, scalar)) return false;
  Words& words = rows.emplace_back();
  for (const Node& cell : list.items) words.push_back({cell.text, cell.where});
  return true;
}

/// The commonest length, so that the odd row out is blamed even when it is the first.
std::size_t usual_length(const WordRows& rows) {
  const auto rows_like = [&](const Words& row) { return std::ranges::count(rows, row.size(), &Words::size); };
  return std::ranges::max_element(rows, {}, rows_like)->size();
}

}  // namespace

WordRows read_rows(const Node& node, const std::string& subject) {
  WordRows rows;
  for (const Node& part : node.kind == Node::Kind::list ? std::span(node.items) : std::span(&node, 1)) {
    if (part.kind == Node::Kind::scalar) {
      split_rows(part.text, part.where, rows);
    } else if (!add_listed_row(part, rows)) {
      throw PipelineError(part.where, subject + " must be a | block of rows, or a list of rows");
    }
  }
  if (rows.empty()) throw PipelineError(node.where, subject + " has no rows");
  if (node.folded && rows.size() == 1) {
    throw PipelineError(node.where, subject + " reads as one row of " + counted(rows[0].size(), "cell") +
                                        "; put | after the colon and each row on a line below it");
  }
  constexpr std::size_t most = limits::board_side;
  if (rows.size() > most || usual_length(rows) > most) {
    throw PipelineError(node.where, subject + " is past the limit of " + std::to_string(most) + " columns or rows");
  }

  const std::size_t columns = usual_length(rows);
  std::vector<Diagnostic> ragged;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() == columns) continue;
    ragged.push_back({rows[row].front().where, subject + " has " + counted(rows[row].size(), "cell") + " in row " +
                                                   std::to_string(row + 1) + ", where other rows have " +
                                                   std::to_string(columns)});
  }
  if (!ragged.empty()) throw PipelineError(std::move(ragged));
  return rows;
}

}  // namespace mapsight
