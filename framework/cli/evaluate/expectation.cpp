#include "evaluate/expectation.hpp"

#include <algorithm>
#include <iomanip>
#include <mapsight/grid_text.hpp>
#include <sstream>

#include "words.hpp"

namespace mapsight::cli {
namespace {

using Words = std::vector<std::string>;

/// The part of a fact that says what it is about.
std::string topic_of(const std::string& fact) { return fact.substr(0, fact.find(':')); }

/// With the line that was found in its place: of those on its topic that were not expected, the one that starts most
/// like it. Both are given whole, since they may differ only at the end.
Difference missing_fact(const std::string& fact, const GridText& expected, const GridText& found) {
  Difference difference{.message = "expected \"" + fact + '"', .expected = fact};
  std::ptrdiff_t longest = -1;
  for (const std::string& other : found.facts) {
    const std::ptrdiff_t alike = std::ranges::mismatch(fact, other).in1 - fact.begin();
    if (topic_of(other) != topic_of(fact) || alike <= longest || std::ranges::count(expected.facts, other) > 0)
      continue;
    longest = alike;
    difference.found = other;
  }
  if (longest >= 0) difference.message += ", found \"" + difference.found + '"';
  return difference;
}

int expected_codes(const CodeCounts& codes) {
  return static_cast<int>(std::ranges::count_if(codes, [](const auto& code) { return code.second.expected > 0; }));
}

}  // namespace

std::string size_of(const GridText& grid) {
  return grid.rows.empty() ? "no grid"
                           : std::to_string(grid.rows.front().size()) + 'x' + std::to_string(grid.rows.size());
}

bool agrees(const std::string& expected, const std::string& found) {
  return expected == any_code || expected == found ||
         (expected == unknown_code && found != "--" && found != no_cell_code);
}

double mean_recall(const CodeCounts& codes) {
  double recalls = 0;
  for (const auto& [code, count] : codes) recalls += 1.0 * count.right / std::max(count.expected, 1);
  return recalls / std::max(expected_codes(codes), 1);
}

CodeCounts count_codes(const GridText& expected, const GridText& found) {
  const bool aligned = size_of(expected) == size_of(found);
  CodeCounts codes;
  for (std::size_t row = 0; row < expected.rows.size(); ++row) {
    for (std::size_t col = 0; col < expected.rows[row].size(); ++col) {
      const std::string& code = expected.rows[row][col];
      if (code == any_code || code == unknown_code) continue;
      ++codes[code].expected;
      if (!aligned) continue;
      ++codes[found.rows[row][col]].read;
      codes[code].right += code == found.rows[row][col] ? 1 : 0;
    }
  }
  codes.erase(std::string(no_cell_code));
  return codes;
}

std::string code_table(const CodeCounts& codes) {
  if (codes.empty()) return {};
  std::ostringstream table;
  table << std::fixed << std::setprecision(2) << "code  expected      read     right    recall precision\n";
  const auto column = [&](const auto& value) { table << std::setw(10) << value; };
  const auto share = [&](int part, int whole) { whole > 0 ? column(1.0 * part / whole) : column("-"); };
  for (const auto& [code, count] : codes) {
    table << code << "  ";
    for (const int cells : {count.expected, count.read, count.right}) column(cells);
    share(count.right, count.expected);
    share(count.right, count.read);
    table << '\n';
  }
  table << "mean recall of the " << counted(expected_codes(codes), "expected code") << ": " << mean_recall(codes)
        << '\n';
  return table.str();
}

Comparison compare(const GridText& expected, const GridText& found) {
  Comparison result{.codes = count_codes(expected, found)};
  const bool same_size = expected.rows.empty() || size_of(expected) == size_of(found);
  if (!same_size) {
    result.differences.push_back(
        {"expected " + size_of(expected) + ", found " + size_of(found), "", size_of(expected), size_of(found)});
  }

  double items = 0;
  double agreed = 0;
  for (std::size_t row = 0; row < expected.rows.size(); ++row) {
    for (std::size_t col = 0; col < expected.rows[row].size(); ++col, ++items) {
      if (row >= found.rows.size() || col >= found.rows[row].size()) continue;
      const std::string& code = expected.rows[row][col];
      if (agrees(code, found.rows[row][col])) {
        ++agreed;
      } else if (same_size) {
        const std::string cell = cell_name({static_cast<int>(col), static_cast<int>(row)});
        result.differences.push_back({join(Words{cell + ": expected", code + ", found", found.rows[row][col]}, " "),
                                      cell, code, found.rows[row][col]});
      }
    }
  }
  for (const std::string& fact : expected.facts) {
    ++items;
    if (std::ranges::count(found.facts, fact) > 0) {
      ++agreed;
      continue;
    }
    result.differences.push_back(missing_fact(fact, expected, found));
  }
  result.score = agreed / std::max(items, 1.0) / (same_size ? 1 : 2);
  return result;
}

}  // namespace mapsight::cli
