#include "evaluate/expectation.hpp"

#include <algorithm>
#include <iterator>
#include <mapsight/grid_text.hpp>
#include <sstream>

#include "sdk/words.hpp"

namespace mapsight::cli {
namespace {

using Words = std::vector<std::string>;

bool is_column_heading(const Words& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] != column_name(static_cast<int>(i))) return false;
  }
  return true;
}

bool is_code(const std::string& word) { return word.size() == 2; }

/// A fact has a colon or is mostly longer words. A row with a slip in it is still mostly codes.
bool is_row(const std::string& line, const Words& words) {
  return line.find(':') == std::string::npos && 2 * std::ranges::count_if(words, is_code) > std::ssize(words);
}

void add_row(GridText& grid, Words codes, const Location& where) {
  if (const auto odd = std::ranges::find_if_not(codes, is_code); odd != codes.end()) {
    throw PipelineError(where, quote(*odd) + " is not a code; each has two characters, with spaces between them");
  }
  if (!grid.rows.empty() && codes.size() != grid.rows.front().size()) {
    throw PipelineError(where, "this row has " + std::to_string(codes.size()) + " codes, and the first has " +
                                   std::to_string(grid.rows.front().size()));
  }
  grid.rows.push_back(std::move(codes));
}

std::string size_of(const GridText& grid) {
  return grid.rows.empty() ? "no grid"
                           : std::to_string(grid.rows.front().size()) + 'x' + std::to_string(grid.rows.size());
}

/// The part of a fact that says what it is about.
std::string topic_of(const std::string& fact) { return fact.substr(0, fact.find(':')); }

}  // namespace

GridText parse_grid_text(std::string_view text, const std::string& name) {
  if (text.find('\0') != std::string_view::npos) throw PipelineError({name}, "is not UTF-8 text; save it as UTF-8");
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  GridText grid;
  std::istringstream lines{std::string(text)};
  Location where{name};
  for (std::string line; std::getline(lines, line);) {
    ++where.line;
    line.resize(std::min(line.size(), line.find(" # ")));
    std::istringstream stream(line);
    const Words words(std::istream_iterator<std::string>(stream), {});
    if (is_column_heading(words) || words.front().starts_with('#')) continue;
    const bool numbered = words.front() == std::to_string(grid.rows.size() + 1);
    Words codes(words.begin() + (numbered ? 1 : 0), words.end());
    if (is_row(line, codes)) {
      add_row(grid, std::move(codes), where);
    } else {
      grid.facts.push_back(topic_of(line) == no_result_line ? std::string(no_result_line) : join(words, " "));
    }
  }
  return grid;
}

Comparison compare(const GridText& expected, const GridText& found) {
  Comparison result;
  const bool same_size = expected.rows.empty() || size_of(expected) == size_of(found);
  if (!same_size) result.differences.push_back("expected " + size_of(expected) + ", found " + size_of(found));

  double items = 0;
  double agreed = 0;
  for (std::size_t row = 0; row < expected.rows.size(); ++row) {
    for (std::size_t col = 0; col < expected.rows[row].size(); ++col, ++items) {
      if (row >= found.rows.size() || col >= found.rows[row].size()) continue;
      const std::string& code = expected.rows[row][col];
      if (code == any_code || code == found.rows[row][col]) {
        ++agreed;
      } else if (same_size) {
        const std::string cell = cell_name({static_cast<int>(col), static_cast<int>(row)});
        result.differences.push_back(join(Words{cell + ": expected", code + ", found", found.rows[row][col]}, " "));
      }
    }
  }
  for (const std::string& fact : expected.facts) {
    ++items;
    if (std::ranges::count(found.facts, fact) > 0) {
      ++agreed;
      continue;
    }
    const auto other = std::ranges::find(found.facts, topic_of(fact), topic_of);
    result.differences.push_back("expected " + quote(fact) +
                                 (other != found.facts.end() ? ", found " + quote(*other) : ""));
  }
  result.score = agreed / std::max(items, 1.0) / (same_size ? 1 : 2);
  return result;
}

}  // namespace mapsight::cli
