#pragma once

#include <mapsight/progress.hpp>

#include "walls/scan.hpp"
#include "walls/selection.hpp"

namespace mapsight::basefinder {

/// Puts tiles and objects on the grid of one layer. Pictures of cells count from the top left of its bounds.
class Raster {
 public:
  Raster(const Layer& grid, const std::string& file);

  [[nodiscard]] const Layer& grid() const { return grid_; }
  /// From the map's pixels to the editor's cells, where [0.5, 0.5] is the centre of the cell [0, 0].
  [[nodiscard]] cv::Point2d to_cells(cv::Point2d pixel) const;

  /// From now on, only the outlines of these objects stop a walk.
  void hollow_out(std::set<const Piece*> objects) { hollow_ = std::move(objects); }

  /// A tile closes the cells under its picture, and an object or a hitbox is scanned as a shape.
  Barriers barriers_of(std::span<const Selection> selections);

  /// 255 on the cells that those close, or that have a fence.
  cv::Mat1b touched_by(std::span<const Selection> selections);

  /// 255 under the selected tiles' pictures, whatever their shapes.
  cv::Mat1b covered_by(std::span<const Selection> selections);

  /// The numbers of a layer's tiles; 0 where it has none.
  cv::Mat1i numbers_of(const Layer& layer);

 private:
  /// Calls `visit(index into the palette, the top left of its cell in pixels)` for each of a layer's tiles.
  template <class Visit>
  void for_each_tile(const Layer& layer, Visit visit);
  /// The cells under a tile: those whose centres it covers, or the one that holds it.
  cv::Rect cells_under(const cv::Rect2d& pixels);
  void draw(const Selection& selection, Barriers& barriers);
  void draw_piece(const Piece& piece, bool by_hitboxes, cv::Point2d shift, Barriers& barriers);

  const Layer& grid_;
  std::set<const Piece*> hollow_;
  Allowance work_;
  Progress progress_{"drawing the walls", 1};
};

}  // namespace mapsight::basefinder
