#pragma once

#include <mapsight/detail/shape.hpp>

namespace mapsight::test {

/// A value that differs from another in one place.
struct Extreme {
  std::string place;  ///< such as ".box.x[0]=min"
  Node value;
};

/// Copies of `value` with, in turn, each number at either end of its declared range, each choice taken, and each list
/// emptied. Of a list or mapping of any length, only the first item is varied.
std::vector<Extreme> extremes_of(const Node& value, const Shape& shape);

}  // namespace mapsight::test
