#pragma once

#include <cstddef>
#include <mapsight/grid_text.hpp>
#include <vector>

namespace mapsight::board {

/// One value for each cell of a rectangle.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int columns, int rows, const T& fill = {})
      : columns_(columns), rows_(rows), values_(static_cast<std::size_t>(columns) * rows, fill) {}

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] bool empty() const { return values_.empty(); }
  [[nodiscard]] bool contains(CellIndex cell) const {
    return cell.col >= 0 && cell.col < columns_ && cell.row >= 0 && cell.row < rows_;
  }

  T& operator[](CellIndex cell) { return values_[(static_cast<std::size_t>(cell.row) * columns_) + cell.col]; }
  const T& operator[](CellIndex cell) const {
    return values_[(static_cast<std::size_t>(cell.row) * columns_) + cell.col];
  }

  /// Every cell's place, row by row.
  [[nodiscard]] std::vector<CellIndex> places() const {
    std::vector<CellIndex> all;
    all.reserve(values_.size());
    for (int row = 0; row < rows_; ++row) {
      for (int col = 0; col < columns_; ++col) all.push_back({col, row});
    }
    return all;
  }

  /// The values, row by row.
  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }
  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }

  bool operator==(const Grid&) const = default;

 private:
  int columns_ = 0;
  int rows_ = 0;
  std::vector<T> values_;
};

}  // namespace mapsight::board
