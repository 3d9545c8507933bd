#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <opencv2/core/mat.hpp>
#include <span>
#include <vector>

namespace mapsight::pathfind::jump {

/// For walks along the rows of a map towards higher x: a bit on each cell that stops one, so that a scan covers 64
/// cells at a time (Harabor and Grastien, ICAPS 2014). A walk stops at a wall, and at a jump point: a cell beside which
/// a wall has just ended, so that a shortest route may turn there.
class BitRows {
 public:
  /// `open` is non-zero on open cells, and has a wall all round it.
  explicit BitRows(const cv::Mat1b& open);

  /// The steps from an open cell to the next that stops a walk.
  [[nodiscard]] int steps_to_stop(int x, int y) const {
    const std::uint64_t* row = &stops_[y * words_];
    const unsigned first = x + 1;
    unsigned word = first / word_bits;
    std::uint64_t bits = row[word] & ~std::uint64_t{0} << first % word_bits;
    while (bits == 0) bits = row[++word];
    return static_cast<int>(word * word_bits) + std::countr_zero(bits) - x;
  }

 private:
  static constexpr unsigned word_bits = 64;

  std::size_t words_;  ///< in a row
  std::vector<std::uint64_t> stops_;
};

/// Shortest eight-way routes on a grid, where a diagonal step needs both cells beside it open.

/// A straight direction. Each is a quarter turn clockwise from the one before.
enum Heading : std::uint8_t { east, south, west, north };

inline constexpr std::array headings{east, south, west, north};

inline Heading turned(Heading heading, int quarters) { return static_cast<Heading>((heading + quarters) & 3); }

inline cv::Point unit(Heading heading) {
  constexpr std::array along_x{1, 0, -1, 0};
  return {along_x[heading], along_x[turned(heading, -1)]};
}

/// A map packed for scanning in each heading. Cells up to one step outside it may be asked about, and are walls.
class JumpGrid {
 public:
  explicit JumpGrid(const cv::Mat1b& open);

  [[nodiscard]] bool is_open(cv::Point cell) const { return walled_(cell.y + 1, cell.x + 1) != 0; }

  [[nodiscard]] bool can_step(cv::Point from, cv::Point diagonal) const {
    return is_open(from + diagonal) && is_open({from.x + diagonal.x, from.y}) && is_open({from.x, from.y + diagonal.y});
  }

  /// The map and the wall round it, row after row.
  [[nodiscard]] std::span<const uchar> cells() const { return {walled_.data, walled_.total()}; }
  [[nodiscard]] std::size_t stride() const { return walled_.cols; }
  [[nodiscard]] std::size_t index(cv::Point cell) const { return (cell.y + 1) * stride() + cell.x + 1; }

  /// The first wall or jump point ahead of an open cell.
  [[nodiscard]] cv::Point scan(cv::Point from, Heading heading) const;

  /// How many open cells lie ahead before the first wall.
  [[nodiscard]] int free_run(cv::Point from, Heading heading) const;

 private:
  cv::Mat1b walled_;
  std::array<BitRows, headings.size()> rows_;  ///< of the map turned so that each heading is towards higher x
};

}  // namespace mapsight::pathfind::jump
