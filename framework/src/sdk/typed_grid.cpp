#include <algorithm>
#include <mapsight/grid_text.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/typed_grid.hpp>
#include <set>

#include "sdk/typed_words.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

using TypedWords = std::vector<std::string>;

struct TypedLine {
  int number = 0;
  std::string text;  ///< without its comment
  TypedWords cells;
};

TypedWords texts_of(const std::vector<TypedWord>& words) {
  return names_of(words, [](const TypedWord& word) { return word.text; });
}

bool is_column_heading(const TypedWords& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (lower_case(words[i]) != lower_case(column_name(static_cast<int>(i)))) return false;
  }
  return true;
}

bool is_typed_code(const std::string& word) { return word.size() == 2; }

/// Without the column heading, blank lines, and what follows a lone #.
std::vector<TypedLine> lines_with_words(std::string_view text) {
  std::vector<TypedLine> lines;
  int number = 0;
  for (std::string& line : typed_lines(text)) {
    ++number;
    line.resize(std::min(line.size(), (' ' + line + ' ').find(" # ")));
    TypedWords cells = texts_of(typed_cells(line));
    if (!is_column_heading(cells)) lines.push_back({number, std::move(line), std::move(cells)});
  }
  return lines;
}

/// Without its number. A tenth row of the full width that starts with 10 has none: that is its first code.
TypedWords codes_in(const TypedLine& line, const GridText& grid) {
  const bool full = !grid.rows.empty() && line.cells.size() == grid.rows.front().size();
  const std::string& first = line.cells.front();
  const bool numbered = first == std::to_string(grid.rows.size() + 1) && !(full && is_typed_code(first));
  return {line.cells.begin() + (numbered ? 1 : 0), line.cells.end()};
}

/// A fact has a colon or is mostly longer words. A row with a slip in it is still mostly codes.
bool is_typed_row(const TypedLine& line, const TypedWords& codes) {
  return line.text.find(':') == std::string::npos &&
         2 * std::ranges::count_if(codes, is_typed_code) > std::ssize(codes);
}

/// "## -- Tr" is a row, and "## to do" a comment. The rows that start with no # tell which: a row is as wide as they
/// are, or has one of their codes.
void remove_comments(std::vector<TypedLine>& lines) {
  const auto has_hash = [](const TypedLine& line) { return line.cells.front().starts_with('#'); };
  std::set<std::size_t> widths;
  std::set<std::string> known;
  for (const TypedLine& line : lines) {
    if (has_hash(line) || !is_typed_row(line, line.cells)) continue;
    widths.insert(line.cells.size());
    known.insert(line.cells.begin(), line.cells.end());
  }
  std::erase_if(lines, [&](const TypedLine& line) {
    if (!has_hash(line)) return false;
    if (line.cells.size() < 2 || !is_typed_code(line.cells.front()) || !is_typed_row(line, line.cells)) return true;
    const bool familiar = std::ranges::any_of(line.cells.begin() + 1, line.cells.end(),
                                              [&](const std::string& code) { return known.contains(code); });
    const bool fits = widths.empty() || widths.contains(line.cells.size());
    return !familiar && !(fits && std::ranges::all_of(line.cells, is_typed_code));
  });
}

void add_typed_row(GridText& grid, TypedWords codes, const Location& where) {
  if (const auto odd = std::ranges::find_if_not(codes, is_typed_code); odd != codes.end()) {
    throw PipelineError(where, quote(*odd) + " is not a code; each has two characters, with spaces between them");
  }
  if (!grid.rows.empty() && codes.size() != grid.rows.front().size()) {
    throw PipelineError(where, "this row has " + std::to_string(codes.size()) + " codes, and the first has " +
                                   std::to_string(grid.rows.front().size()));
  }
  if (std::max(std::ssize(codes), std::ssize(grid.rows) + 1) > limits::board_side)
    throw PipelineError(where,
                        "the grid is past the limit of " + std::to_string(limits::board_side) + " columns or rows");
  grid.rows.push_back(std::move(codes));
  grid.row_lines.push_back(where.line);
}

bool has_single_characters(const TypedLine& line) {
  return line.cells.size() > 1 && std::ranges::all_of(line.cells, [](const auto& word) { return word.size() == 1; });
}

}  // namespace

GridText parse_grid_text(std::string_view text, const std::string& name) {
  if (text.find('\0') != std::string_view::npos) throw PipelineError({name}, "is not UTF-8 text; save it as UTF-8");
  std::vector<TypedLine> lines = lines_with_words(text);
  remove_comments(lines);
  const bool one_character_codes = std::ranges::all_of(lines, has_single_characters);
  GridText grid;
  for (const TypedLine& line : lines) {
    if (TypedWords codes = codes_in(line, grid); one_character_codes || is_typed_row(line, codes)) {
      add_typed_row(grid, std::move(codes), {name, line.number});
    } else {
      const std::string fact = join(texts_of(words_between(line.text)), " ");
      grid.facts.push_back(fact.substr(0, fact.find(':')) == no_result_line ? std::string(no_result_line) : fact);
      grid.fact_lines.push_back(line.number);
    }
  }
  return grid;
}

}  // namespace mapsight
