#include "cut.hpp"

#include <algorithm>
#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::crop {
namespace {

/// The tiles that may be in sight, as a rectangle in tile coordinates.
cv::Rect candidate_tiles(const Lattice& lattice, const cv::Rect2d& picture) {
  const auto end_of = [](const Border& border) { return border.line ? border.line : border.cut_off; };
  const Sides<Border>& borders = lattice.borders;
  const Sides<std::optional<int>> ends{end_of(borders.left), end_of(borders.right), end_of(borders.top),
                                       end_of(borders.bottom)};
  // A whole board needs no search, which would fail if its horizon were in the picture.
  if (const auto& [left, right, top, bottom] = ends; left && right && top && bottom) {
    const cv::Rect whole(*left, *top, *right - *left, *bottom - *top);
    if (std::max(whole.width, whole.height) <= limits::board_side) return whole;
  }
  const cv::Matx33d inverse = lattice.homography.inv();
  const cv::Point2d middle = project(inverse, (picture.tl() + picture.br()) / 2);
  if (!(cv::norm(middle) < 1e6)) return {};  // the homography is singular
  cv::Point2d low = middle;
  cv::Point2d high = middle;
  for (const cv::Point2d& corner :
       Corners{picture.tl(), {picture.br().x, picture.y}, picture.br(), {picture.x, picture.br().y}}) {
    const cv::Point2d tile = project(inverse, corner);
    low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
    high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
  }
  constexpr double reach = limits::board_side / 2.0 - 1;
  Sides<int> lines{cvFloor(std::max(low.x, middle.x - reach)), cvCeil(std::min(high.x, middle.x + reach)),
                   cvFloor(std::max(low.y, middle.y - reach)), cvCeil(std::min(high.y, middle.y + reach))};
  lines = {std::max(lines.left, ends.left.value_or(lines.left)),
           std::min(lines.right, ends.right.value_or(lines.right)), std::max(lines.top, ends.top.value_or(lines.top)),
           std::min(lines.bottom, ends.bottom.value_or(lines.bottom))};
  return {lines.left, lines.top, lines.right - lines.left, lines.bottom - lines.top};
}

/// The share of a tile that is outside the picture or under the HUD. The samples are close enough that a pixel's shift
/// of the HUD, whose edges run along their rows and columns, changes it little.
double covered_share(const Lattice& lattice, cv::Point tile, const cv::Rect2d& picture, const Regions& hud) {
  constexpr int samples = 8;  // each way
  const Corners corners = tile_corners(lattice.homography, tile.x, tile.y);
  const auto [left, right] = std::ranges::minmax(corners, {}, &cv::Point2d::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &cv::Point2d::y);
  const cv::Rect2d bounds(cv::Point2d(left.x, top.y), cv::Point2d(right.x, bottom.y));
  std::vector<cv::Rect2d> near;
  for (const Region& region : hud.all) {
    if (!(region.area & bounds).empty()) near.push_back(region.area);
  }
  if (near.empty() && picture.contains(bounds.tl()) && picture.contains(bounds.br())) return 0;

  int covered = 0;
  for (int v = 0; v < samples; ++v) {
    for (int u = 0; u < samples; ++u) {
      const cv::Point2d point =
          project(lattice.homography, cv::Point2d(tile) + cv::Point2d(u + 0.5, v + 0.5) / samples);
      const auto under = [&](const cv::Rect2d& area) { return area.contains(point); };
      covered += static_cast<int>(!picture.contains(point) || std::ranges::any_of(near, under));
    }
  }
  return static_cast<double>(covered) / (samples * samples);
}

/// Renumbers the cells and their lattice so that the first column and row are 0.
void renumber(Cells& cells) {
  const auto [leftmost, rightmost] = std::ranges::minmax(cells.all, {}, &Cell::col);
  const cv::Point first(leftmost.col, cells.all.front().row);
  cells.columns = rightmost.col - first.x + 1;
  cells.rows = cells.all.back().row - first.y + 1;
  for (Cell& cell : cells.all) {
    cell.col -= first.x;
    cell.row -= first.y;
  }
  Lattice& lattice = cells.lattice;
  lattice.homography = lattice.homography * cv::Matx33d(1, 0, first.x, 0, 1, first.y, 0, 0, 1);
  lattice.homography /= lattice.homography(2, 2);
  const auto shift = [](Border& border, int by) {
    if (border.line) *border.line -= by;
    if (border.cut_off) *border.cut_off -= by;
  };
  shift(lattice.borders.left, first.x);
  shift(lattice.borders.right, first.x);
  shift(lattice.borders.top, first.y);
  shift(lattice.borders.bottom, first.y);
}

/// The part of the input that a picture shows.
cv::Rect2d area_in_input(const Image& image) {
  return {image.placement.to_input({-0.5, -0.5}),
          image.placement.to_input({image.pixels.cols - 0.5, image.pixels.rows - 0.5})};
}

/// A cropped or scaled picture, back where it lay in the input, so that the lattice fits it. The rest is black.
Image in_input_pixels(const Image& image, cv::Size input) {
  const auto [scale, offset] = image.placement;
  if (scale == cv::Point2d(1, 1) && offset == cv::Point2d()) return image;
  const cv::Rect2d area = area_in_input(image);
  const cv::Size2d size(std::max<double>(input.width, std::round(area.br().x + 0.5)),
                        std::max<double>(input.height, std::round(area.br().y + 0.5)));
  if (!(size.width >= 1 && size.height >= 1 && size.area() <= limits::picture_pixels))
    throw Error("the picture's placement puts it outside the input");
  Image placed;
  cv::warpAffine(image.pixels, placed.pixels, cv::Matx23d(scale.x, 0, offset.x, 0, scale.y, offset.y), size);
  return placed;
}

/// The same cells in a smaller copy of their picture.
Cells moved_to(const Image& reduced, Cells cells) {
  const cv::Matx33d reducing = transform_of(reduced.placement).inv();
  cells.image = reduced;
  cells.lattice = project(reducing, cells.lattice, reduced.pixels.size());
  cells.hud = project(reducing, std::move(cells.hud));
  for (Cell& cell : cells.all) {
    cell.corners = tile_corners(cells.lattice.homography, cell.col, cell.row);
    cell.centre = project(reducing, cell.centre);
    cell.half_width /= reduced.placement.scale.x;
  }
  return cells;
}

}  // namespace

Cells cut(const Image& image, const Lattice& lattice, const Regions& hud) {
  Cells cells{.image = in_input_pixels(image, lattice.picture), .lattice = lattice, .hud = hud};
  const cv::Rect2d picture = area_in_input(image);
  const cv::Rect tiles = candidate_tiles(lattice, picture);
  const cv::Matx33d& h = lattice.homography;
  for (int j = tiles.y; j < tiles.y + tiles.height; ++j) {
    for (int i = tiles.x; i < tiles.x + tiles.width; ++i) {
      const cv::Point2d centre = project(h, {i + 0.5, j + 0.5});
      const auto excludes = [&](const Region& region) { return region.outside && region.area.contains(centre); };
      if (!picture.contains(centre) || std::ranges::any_of(hud.all, excludes)) continue;
      const double width = cv::norm(project(h, {i + 1.0, j + 0.5}) - project(h, {i + 0.0, j + 0.5}));
      cells.all.push_back(
          {i, j, tile_corners(h, i, j), centre, width / 2, covered_share(lattice, {i, j}, picture, hud)});
    }
  }
  if (!cells.all.empty()) renumber(cells);
  return cells;
}

Cells cut(const Capture& capture, const Lattice& lattice, Regions hud) {
  const cv::Matx33d from_input = capture.to_input.inv();
  hud = project(from_input, std::move(hud));
  Cells cells = cut(Image{capture.image.pixels}, project(from_input, lattice, capture.image.pixels.size()), hud);
  if (capture.reduced) cells.reduced = std::make_shared<Cells>(moved_to(*capture.reduced, cells));
  cells.capture = capture;
  return cells;
}

}  // namespace mapsight::crop
