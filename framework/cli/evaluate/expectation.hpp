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

struct Comparison {
  double score = 0;  ///< the share of cells and facts that agree, halved when the grid's size is wrong
  std::vector<std::string> differences;
  CodeCounts codes;
};

/// Facts count only where they are expected.
Comparison compare(const GridText& expected, const GridText& found);

/// The cells of a grid that is not found, or has another size, are all missed. Those under `any_code` do not count.
CodeCounts count_codes(const GridText& expected, const GridText& found);

/// A table of each code's recall and precision, and a line with the mean recall, in which a rare code weighs as much as
/// a common one. Empty if there are no codes.
std::string code_table(const CodeCounts& codes);

}  // namespace mapsight::cli
