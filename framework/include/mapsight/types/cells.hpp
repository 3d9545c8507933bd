#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/capture.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/types/lattice.hpp>
#include <mapsight/types/regions.hpp>
#include <memory>

namespace mapsight {

/// An upright box placed from a cell's centre, in half tile widths, so that it follows a sprite at any scale.
struct Box {
  std::array<double, 2> x{-1, 1};
  std::array<double, 2> y{-1, 1};
};

void describe(Record<Box>& box);

/// One tile in sight.
struct Cell {
  int col = 0;
  int row = 0;
  Corners corners;        ///< in the pixels of the lattice
  cv::Point2d centre;     ///< where its diagonals cross, in pixels of `Cells::image`
  double half_width = 0;  ///< at the centre
  double covered = 0;     ///< the share of it that is under the HUD or out of the picture

  [[nodiscard]] cv::Rect2d locate(const Box& box) const {
    return {centre.x + box.x[0] * half_width, centre.y + box.y[0] * half_width, (box.x[1] - box.x[0]) * half_width,
            (box.y[1] - box.y[0]) * half_width};
  }
};

/// A picture cut into the board's cells: what a detector reads.
struct Cells {
  static constexpr std::string_view type_name = "cells";

  Image image;      ///< what detectors look at: the input, a capture's picture, or a flat board seen from above
  Lattice lattice;  ///< in pixels of the input or, with a capture, of its picture; cell (col, row) is tile (col, row)
  Regions hud;      ///< what covers the board
  int columns = 0;
  int rows = 0;
  std::vector<Cell> all;                   ///< row by row; in perspective, not every row has every column
  std::optional<Capture> capture{};        ///< the one that the cells were cut from, which leads back to the input
  std::shared_ptr<const Cells> reduced{};  ///< the same cells, in the capture's reduced picture; null if it has none

  /// What to read where fine detail is of no use, since a large picture is slow to pick at. The placement of its image
  /// leads back to the pixels of this one.
  [[nodiscard]] const Cells& coarse() const { return reduced ? *reduced : *this; }

  /// Null where there is no such cell.
  [[nodiscard]] const Cell* find(int col, int row) const;

  /// The part of the picture under `box`, scaled to `size`. What lies outside the picture is black.
  [[nodiscard]] cv::Mat crop(const Cell& cell, const Box& box, cv::Size size) const;
};

void to_json(Json& json, const Cells& cells);
void draw(Canvas& canvas, const Cells& cells);

}  // namespace mapsight
