#include "follow/stitch.hpp"

#include <mapsight/grid_text.hpp>

namespace mapsight::tiles {
namespace {

/// Whether a reading that differs from what the world has is to be believed.
bool replaces(PackedCode known, const ViewCell& cell, const Scroll& scroll) {
  const auto [left, right] = std::ranges::minmax(cell.corners, {}, &cv::Point2d::x);
  const auto [top, bottom] = std::ranges::minmax(cell.corners, {}, &cv::Point2d::y);
  const cv::Point2d inset = cv::Point2d(right.x - left.x, bottom.y - top.y) / 8;
  const cv::Rect2d most(cv::Point2d(left.x, top.y) + inset, cv::Point2d(right.x, bottom.y) - inset);
  if (known == unseen || known == unnamed) return packed(cell.code) != unnamed || !scroll.is_unchanged(most);
  return scroll.area.contains(most.tl()) && scroll.area.contains(most.br()) && !scroll.is_unchanged(most);
}

}  // namespace

World world_of(const View& view) {
  World world{.codes = cv::Mat_<PackedCode>(view.rows, view.columns, unseen), .lattice = view.lattice};
  for (const ViewCell& cell : view.cells) {
    if (!cell.hidden) world.codes(cell.row, cell.col) = packed(cell.code);
  }
  return world;
}

World stitch(const World* last, const View& view, const Scroll& scroll) {
  if (last == nullptr || !scroll.followed) {
    World world = world_of(view);
    world.scene = scroll.scene;
    world.cut = last != nullptr;
    return world;
  }
  const Steps to_tiles = steps_of(view.lattice).inv();
  const cv::Point2d renumbered =
      project(view.lattice.homography, {}) - project(last->lattice.homography, {}) - scroll.step;
  const cv::Rect in_sight(last->view_at + cv::Point(to_tiles * renumbered), cv::Size(view.columns, view.rows));
  const cv::Rect before({}, last->codes.size());
  const cv::Rect all = before | in_sight;
  if (std::max(all.width, all.height) > most_world_side)
    throw Error("the world is past the limit of " + std::to_string(most_world_side) +
                " tiles a side; start a new sequence");

  World world{{all.size(), unseen}, view.lattice, in_sight.tl() - all.tl(), to_tiles * -scroll.moved, scroll.scene};
  last->codes.copyTo(world.codes(before - all.tl()));
  for (const ViewCell& cell : view.cells) {
    PackedCode& known = world.codes(world.view_at + cv::Point(cell.col, cell.row));
    if (!cell.hidden && known != packed(cell.code) && replaces(known, cell, scroll)) known = packed(cell.code);
  }
  return world;
}

void to_json(Json& json, const World& world) {
  std::vector<std::string> rows(world.codes.rows);
  for (int y = 0; y < world.codes.rows; ++y) {
    for (int x = 0; x < world.codes.cols; ++x) rows[y].append(x > 0 ? " " : "").append(unpacked(world.codes(y, x)));
  }
  json = {{"camera", {rounded(world.camera.x, 3), rounded(world.camera.y, 3)}},
          {"scene", world.scene},
          {"cut", world.cut},
          {"columns", world.codes.cols},
          {"rows", world.codes.rows},
          {"view_at", {world.view_at.x, world.view_at.y}},
          {"state", rows}};
}

std::string to_text(const World& world) {
  const auto figure = [](double value) { return Node::of_number(rounded(value)).text; };
  return lettered_grid(world.codes.cols, world.codes.rows,
                       [&](CellIndex cell) { return unpacked(world.codes(cell.row, cell.col)); }) +
         "camera: " + figure(world.camera.x) + ", " + figure(world.camera.y) + '\n';
}

}  // namespace mapsight::tiles
