#include "evaluate/expectation.hpp"

#include <algorithm>
#include <mapsight/grid_text.hpp>

#include "sdk/words.hpp"

namespace mapsight::cli {
namespace {

using Words = std::vector<std::string>;

std::string size_of(const GridText& grid) {
  return grid.rows.empty() ? "no grid"
                           : std::to_string(grid.rows.front().size()) + 'x' + std::to_string(grid.rows.size());
}

/// The part of a fact that says what it is about.
std::string topic_of(const std::string& fact) { return fact.substr(0, fact.find(':')); }

}  // namespace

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
