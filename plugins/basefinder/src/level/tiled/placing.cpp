#include "level/tiled/placing.hpp"

#include <algorithm>

namespace mapsight::basefinder {
namespace {

constexpr std::uint32_t flipped_across = 0x8000'0000;
constexpr std::uint32_t flipped_down = 0x4000'0000;
constexpr std::uint32_t flipped_diagonally = 0x2000'0000;

cv::Point2d times(cv::Point2d a, cv::Point2d b) { return {a.x * b.x, a.y * b.y}; }
cv::Point2d extent_of(cv::Size size) { return {1.0 * size.width, 1.0 * size.height}; }

cv::Point2d picture_size(const TileUse& use, const Projection& projection) {
  for (const cv::Point2d size : {use.tile.size, use.set.tile_size}) {
    if (size.x >= 1 && size.y >= 1) return size;
  }
  return extent_of(projection.tile_size);
}

/// The part of a picture's extent that an `objectalignment`, such as "bottomleft", names.
cv::Point2d anchor_of(std::string_view alignment, bool isometric) {
  if (alignment.empty() || alignment == "unspecified") return {isometric ? 0.5 : 0, 1};
  const auto side = [](bool low, bool high) { return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0); };
  return {side(alignment.ends_with("left"), alignment.ends_with("right")),
          side(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// From the pixels of a tile's picture to the screen, when it is drawn into a box.
class TileDrawing {
 public:
  TileDrawing(const TileUse& use, cv::Point2d picture, cv::Point2d corner, cv::Point2d size)
      : flips_(use.flips), picture_(picture), scale_(size.x / picture.x, size.y / picture.y) {
    if (use.set.keeps_aspect) scale_.x = scale_.y = std::min(scale_.x, scale_.y);
    centre_ = corner + size / 2 + times(use.set.offset, scale_);
    if ((flips_ & flipped_diagonally) != 0) centre_ += cv::Point2d(1, 1) * (size.y - size.x) / 2;
  }

  cv::Point2d operator()(cv::Point2d pixel) const {
    cv::Point2d arm = times(pixel - picture_ / 2, scale_);
    if ((flips_ & flipped_diagonally) != 0) std::swap(arm.x, arm.y);
    if ((flips_ & flipped_across) != 0) arm.x = -arm.x;
    if ((flips_ & flipped_down) != 0) arm.y = -arm.y;
    return centre_ + arm;
  }

 private:
  std::uint32_t flips_;
  cv::Point2d picture_;
  cv::Point2d scale_;
  cv::Point2d centre_;
};

/// Of an object that is no tile.
Shape2d shape_on_screen(const TiledObject& object, const Projection& projection) {
  using Form = TiledObject::Form;
  const cv::Rect2d box(0, 0, object.width.value_or(0), object.height.value_or(0));
  Shape2d shape = object.form == Form::ellipse ? ellipse_shape(box) : rectangle_shape(box);
  if (object.form == Form::point) shape = rectangle_shape({});
  if (object.form == Form::text) shape = {Shape2d::Kind::point, {box.br() / 2}};
  if (!object.points.empty())
    shape = {object.form == Form::polygon ? Shape2d::Kind::area : Shape2d::Kind::line, object.points};
  return transformed(std::move(shape), [&](cv::Point2d point) {
    return projection.to_screen(object.position) + rotated(projection.to_screen(point), object.rotation.value_or(0));
  });
}

/// `to_map` takes the pixels of the tile's picture.
std::vector<Hitbox> hitboxes_of(const TileUse& use, cv::Point2d picture,
                                const std::function<cv::Point2d(cv::Point2d)>& to_map) {
  const Projection grid{use.set.isometric_grid.has_value(), use.set.isometric_grid.value_or(cv::Size())};
  const cv::Point2d origin =
      grid.isometric ? cv::Point2d(grid.tile_size.width / 2.0, picture.y - grid.tile_size.height) : cv::Point2d();
  std::vector<Hitbox> hitboxes;
  for (const TiledObject& object : use.tile.hitboxes) {
    Shape2d shape =
        transformed(shape_on_screen(object, grid), [&](cv::Point2d point) { return to_map(origin + point); });
    if (shape.kind != Shape2d::Kind::point) hitboxes.push_back({object.marks, std::move(shape)});
  }
  return hitboxes;
}

Marks with_marks_of_tile(Marks marks, const TileUse& use) {
  if (marks.type.empty()) marks.type = use.tile.marks.type;
  marks.properties.insert(use.tile.marks.properties.begin(), use.tile.marks.properties.end());
  marks.properties.insert(use.set.properties.begin(), use.set.properties.end());
  return marks;
}

}  // namespace

cv::Point2d Projection::to_screen(cv::Point2d point) const {
  return isometric ? cv::Point2d((point.x - point.y) * tile_size.aspectRatio(), point.x + point.y) / 2 : point;
}

cv::Point2d Projection::from_screen(cv::Point2d point) const {
  if (!isometric) return point;
  const double across = point.x / tile_size.aspectRatio();
  return {point.y + across, point.y - across};
}

Piece placed_tile(const TileUse& use, const Projection& projection) {
  const cv::Point2d grid = extent_of(projection.tile_size);
  const cv::Point2d picture = picture_size(use, projection);
  const cv::Point2d size = use.set.fits_grid ? grid : picture;
  const TileDrawing drawing(use, picture, {projection.isometric ? -grid.x / 2 : 0, grid.y - size.y}, size);
  const auto to_map = [&](cv::Point2d pixel) { return projection.from_screen(drawing(pixel)); };
  // A tile of the cell's size fills one cell, even if that is oblong and the tile is turned.
  Shape2d outline =
      rectangle_shape({projection.isometric ? cv::Point2d() : use.set.offset, cv::Size2d(projection.cell())});
  if (!projection.isometric && (size != grid || use.set.fits_grid))
    outline = transformed(rectangle_shape({{}, picture}), to_map);
  return {with_marks_of_tile({}, use), std::move(outline), hitboxes_of(use, picture, to_map)};
}

Piece placed_object(const TiledObject& object, const std::optional<TileUse>& use, cv::Point2d offset,
                    const Projection& projection) {
  if (!use) {
    const Shape2d outline = transformed(shape_on_screen(object, projection),
                                        [&](cv::Point2d point) { return projection.from_screen(offset + point); });
    return {object.marks, outline, {}, centre_of(outline)};
  }
  const cv::Point2d picture = picture_size(*use, projection);
  cv::Point2d size(object.width.value_or(0), object.height.value_or(0));
  if (size.x <= 0 || size.y <= 0) size = picture;
  const cv::Point2d anchor = anchor_of(use->set.alignment, projection.isometric);
  const TileDrawing drawing(*use, picture, -times(anchor, size), size);
  const auto arm_to_map = [&](cv::Point2d arm) {
    return projection.from_screen(offset + projection.to_screen(object.position) +
                                  rotated(arm, object.rotation.value_or(0)));
  };
  const auto to_map = [&](cv::Point2d pixel) { return arm_to_map(drawing(pixel)); };
  Piece piece{with_marks_of_tile(object.marks, *use), transformed(rectangle_shape({{}, picture}), to_map),
              hitboxes_of(*use, picture, to_map), to_map(picture / 2)};
  if (projection.isometric) {
    // A picture that is aligned by its bottom stands upright, on the lowest corner of a cell.
    const cv::Point2d down(0, (size.y - projection.tile_size.height) / 2);
    if (anchor.y == 1) piece.place = arm_to_map(drawing(picture / 2) + down);
    const cv::Point2d half = extent_of(projection.cell()) / 2;
    piece.outline = rectangle_shape({piece.place - half, piece.place + half});
  }
  return piece;
}

}  // namespace mapsight::basefinder
