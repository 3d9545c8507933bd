#pragma once

#include <mapsight/typed_grid.hpp>

namespace mapsight::cli {

struct Comparison {
  double score = 0;  ///< the share of cells and facts that agree, halved when the grid's size is wrong
  std::vector<std::string> differences;
};

/// Facts count only where they are expected.
Comparison compare(const GridText& expected, const GridText& found);

}  // namespace mapsight::cli
