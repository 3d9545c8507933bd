#pragma once

#include <map>
#include <mapsight/typed_grid.hpp>

namespace mapsight::cli {

/// How often one code was expected, how often it was read, and how often both on the same cell.
struct CodeCount {
  int expected = 0;
  int read = 0;
  int right = 0;
};
using CodeCounts = std::map<std::string, CodeCount>;

struct Difference {
  std::string message;
  std::string cell{};  ///< its name, if the difference is in one
  std::string expected{};
  std::string found{};
};

struct Comparison {
  double score = 0;  ///< the share of cells and facts that agree, halved when the grid's size is wrong
  std::vector<Difference> differences;
  CodeCounts codes;
};

/// Such as "9x6", or "no grid".
std::string size_of(const GridText& grid);

/// Whether a code that was found is one that a label allows.
bool agrees(const std::string& expected, const std::string& found);

/// Facts count only where they are expected.
Comparison compare(const GridText& expected, const GridText& found);

/// The cells of a grid that is not found, or has another size, are all missed. Those under `any_code` do not count.
CodeCounts count_codes(const GridText& expected, const GridText& found);

/// Over the codes that were expected, so that a rare one weighs as much as a common one.
double mean_recall(const CodeCounts& codes);

/// A table of each code's recall and precision, and a line with the mean recall. Empty if there are no codes.
std::string code_table(const CodeCounts& codes);

}  // namespace mapsight::cli
