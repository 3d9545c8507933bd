#include <algorithm>
#include <iterator>
#include <mapsight/grid_text.hpp>
#include <mapsight/typed_grid.hpp>
#include <sstream>

#include "sdk/words.hpp"

namespace mapsight {
namespace {

using TypedWords = std::vector<std::string>;

bool is_column_heading(const TypedWords& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] != column_name(static_cast<int>(i))) return false;
  }
  return true;
}

bool is_typed_code(const std::string& word) { return word.size() == 2; }

/// A fact has a colon or is mostly longer words. A row with a slip in it is still mostly codes.
bool is_typed_row(const std::string& line, const TypedWords& words) {
  return line.find(':') == std::string::npos && 2 * std::ranges::count_if(words, is_typed_code) > std::ssize(words);
}

void add_typed_row(GridText& grid, TypedWords codes, const Location& where) {
  if (const auto odd = std::ranges::find_if_not(codes, is_typed_code); odd != codes.end()) {
    throw PipelineError(where, quote(*odd) + " is not a code; each has two characters, with spaces between them");
  }
  if (!grid.rows.empty() && codes.size() != grid.rows.front().size()) {
    throw PipelineError(where, "this row has " + std::to_string(codes.size()) + " codes, and the first has " +
                                   std::to_string(grid.rows.front().size()));
  }
  grid.rows.push_back(std::move(codes));
}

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
    const TypedWords words(std::istream_iterator<std::string>(stream), {});
    if (is_column_heading(words) || words.front().starts_with('#')) continue;
    const bool numbered = words.front() == std::to_string(grid.rows.size() + 1);
    TypedWords codes(words.begin() + (numbered ? 1 : 0), words.end());
    if (is_typed_row(line, codes)) {
      add_typed_row(grid, std::move(codes), where);
    } else {
      grid.facts.push_back(line.substr(0, line.find(':')) == no_result_line ? std::string(no_result_line)
                                                                            : join(words, " "));
    }
  }
  return grid;
}

}  // namespace mapsight
