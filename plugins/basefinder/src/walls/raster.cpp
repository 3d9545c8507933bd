#include "walls/raster.hpp"

#include <opencv2/core.hpp>

#include "walls/words.hpp"

namespace mapsight::basefinder {
namespace {

/// Sets a rectangle faster than cv::Mat does, when it is one cell.
template <class Value>
void fill_cells(cv::Mat_<Value>& picture, cv::Rect cells, Value value) {
  for (int y = cells.y; y < cells.br().y; ++y) std::fill_n(picture[y] + cells.x, cells.width, value);
}

std::vector<cv::Rect2d> tile_boxes(const Layer& layer) {
  std::vector<cv::Rect2d> boxes;
  boxes.reserve(layer.palette.size());
  for (const PaletteEntry& entry : layer.palette) boxes.push_back(bounds_of(entry.tile->outline.points));
  return boxes;
}

}  // namespace

Raster::Raster(const Layer& grid, const std::string& file)
    : grid_(grid),
      work_(8 * max_level_tiles, file, "its tiles and shapes overlap so much that they are past the limit of work") {}

cv::Point2d Raster::to_cells(cv::Point2d pixel) const {
  return {(pixel.x - grid_.offset.x) / grid_.cell.width, (pixel.y - grid_.offset.y) / grid_.cell.height};
}

template <class Visit>
void Raster::for_each_tile(const Layer& layer, Visit visit) {
  for (const auto& [area, cells] : layer.chunks) {
    progress_.advance(0);
    work_.spend(area.area() / 8);
    for (int y = 0; y < area.height; ++y) {
      for (int x = 0; x < area.width; ++x) {
        const std::uint32_t entry = cells[y * area.width + x];
        if (entry == 0) continue;
        visit(entry - 1, layer.offset + cv::Point2d(1.0 * (area.x + x) * layer.cell.width,
                                                    1.0 * (area.y + y) * layer.cell.height));
      }
    }
  }
}

cv::Rect Raster::cells_under(const cv::Rect2d& pixels) {
  const cv::Point2d low = to_cells(pixels.tl()) - cv::Point2d(grid_.bounds.tl());
  const cv::Point2d high = to_cells(pixels.br()) - cv::Point2d(grid_.bounds.tl());
  const auto range = [](double from, double to, int size) {
    const auto clamped = [&](double cell) { return static_cast<int>(std::clamp(cell, 0.0, 1.0 * size)); };
    const double first = std::ceil(from - 0.5);
    const double end = std::ceil(to - 0.5);
    const double middle = std::floor((from + to) / 2);
    return first < end ? cv::Range(clamped(first), clamped(end)) : cv::Range(clamped(middle), clamped(middle + 1));
  };
  const cv::Range across = range(low.x, high.x, grid_.bounds.width);
  const cv::Range down = range(low.y, high.y, grid_.bounds.height);
  work_.spend(across.size() * down.size() / 8 + down.size());
  return {across.start, down.start, across.size(), down.size()};
}

void Raster::draw_piece(const Piece& piece, bool by_hitboxes, cv::Point2d shift, Barriers& barriers) {
  const auto draw_shape = [&](const Shape2d& shape) {
    const auto to_picture = [&](cv::Point2d pixel) { return to_cells(pixel + shift) - cv::Point2d(grid_.bounds.tl()); };
    scan_shape(transformed(shape, to_picture), barriers, work_);
  };
  if (hollow_.contains(&piece)) {
    Shape2d loop{Shape2d::Kind::line, piece.outline.points};
    loop.points.push_back(piece.outline.points.front());
    return draw_shape(loop);
  }
  if (!by_hitboxes) return draw_shape(piece.outline);
  for (const Hitbox& hitbox : piece.hitboxes) {
    work_.spend(16 * bytes_of(hitbox.marks));
    if (!judge(hitbox.marks).is_passable()) draw_shape(hitbox.shape);
  }
}

void Raster::draw(const Selection& selection, Barriers& barriers) {
  const Layer& layer = *selection.layer;
  const std::vector<bool> selected = selected_pieces(selection);
  for (std::size_t i = 0; i < layer.objects.size(); ++i, progress_.advance(0)) {
    if (selected[i]) draw_piece(layer.objects[i], !layer.objects[i].hitboxes.empty(), {}, barriers);
  }
  const std::vector<cv::Rect2d> boxes = tile_boxes(layer);
  for_each_tile(layer, [&](std::size_t index, cv::Point2d corner) {
    if (!selected[index]) return;
    // The hitboxes of a large tile tell its trunk from its crown.
    const Piece& tile = *layer.palette[index].tile;
    const cv::Rect cells = cells_under(boxes[index] + corner);
    const bool large = boxes[index].area() >= 2.0 * layer.cell.width * layer.cell.height;
    if (selection.shapes || (large && !tile.hitboxes.empty() && !selection.opens))
      return draw_piece(tile, true, corner, barriers);
    fill_cells<uchar>(barriers.closed, cells, 255);
  });
}

Barriers Raster::barriers_of(std::span<const Selection> selections) {
  work_.spend(grid_.bounds.area() / 4);
  Barriers barriers(grid_.bounds.size());
  for (const Selection& selection : selections) {
    if (!selection.opens) {
      draw(selection, barriers);
      continue;
    }
    work_.spend(grid_.bounds.area() / 4);
    Barriers opening(grid_.bounds.size());
    draw(selection, opening);
    open_cells(barriers, opening.closed);
  }
  drop_needless_fences(barriers);
  return barriers;
}

cv::Mat1b Raster::touched_by(std::span<const Selection> selections) {
  const Barriers barriers = barriers_of(selections);
  return barriers.touched();
}

cv::Mat1b Raster::covered_by(std::span<const Selection> selections) {
  work_.spend(grid_.bounds.area() / 8);
  cv::Mat1b covered(grid_.bounds.size(), 0);
  for (const Selection& selection : selections) {
    const std::vector<bool> selected = selected_pieces(selection);
    const std::vector<cv::Rect2d> boxes = tile_boxes(*selection.layer);
    for_each_tile(*selection.layer, [&](std::size_t index, cv::Point2d corner) {
      if (selected[index]) fill_cells<uchar>(covered, cells_under(boxes[index] + corner), 255);
    });
  }
  return covered;
}

cv::Mat1i Raster::numbers_of(const Layer& layer) {
  cv::Mat1i numbers(grid_.bounds.size(), 0);
  const std::vector<cv::Rect2d> boxes = tile_boxes(layer);
  for_each_tile(layer, [&](std::size_t index, cv::Point2d corner) {
    fill_cells(numbers, cells_under(boxes[index] + corner), static_cast<int>(layer.palette[index].number));
  });
  return numbers;
}

}  // namespace mapsight::basefinder
