#include "truth.hpp"

#include <mapsight/board/readings.hpp>
#include <opencv2/core.hpp>

namespace mapsight::render {
namespace {

constexpr double doubtful = 0.5;

/// The picture, and what covers it.
struct Screen {
  cv::Rect2d frame;
  const Regions& hud;

  [[nodiscard]] bool covers(const cv::Rect2d& box) const {
    return std::any_of(hud.all.begin(), hud.all.end(), [&](const auto& part) { return !(part.area & box).empty(); });
  }
  [[nodiscard]] bool shows(const cv::Rect2d& box) const {
    return frame.contains(box.tl()) && frame.contains(box.br()) && !covers(box);
  }
  [[nodiscard]] bool holds(cv::Point2d point) const {
    return frame.contains(point) && std::none_of(hud.all.begin(), hud.all.end(), [&](const auto& part) {
             return part.outside && part.area.contains(point);
           });
  }
};

cv::Rect2d around(cv::Point2d point, double reach) { return {point.x - reach, point.y - reach, 2 * reach, 2 * reach}; }

/// The border that runs for `length` tiles from `start`. It is plain once a tile and a half of it shows, with room
/// on both sides.
Border border_along(const Screen& screen, const cv::Matx33d& h, cv::Point start, cv::Point2d way, int length) {
  constexpr int probes = 8;  // to a tile
  int inside = 0;
  int clear = 0;
  for (int k = 0; k < length * probes; ++k) {
    const cv::Point2d point = cv::Point2d(start) + way * ((k + 0.5) / probes);
    if ((h * cv::Vec3d(point.x, point.y, 1))[2] <= 0) continue;  // behind the camera
    const cv::Point2d pixel = project(h, point);
    if (screen.frame.contains(pixel)) ++inside;
    if (screen.shows(around(pixel, half_width(h, point) / 2))) ++clear;
  }
  if (inside == 0) return {.confidence = 1};
  return {.line = way.x == 0 ? start.x : start.y, .confidence = 2 * clear >= 3 * probes ? 1 : doubtful};
}

bool behind_a_sprite(const Scene& scene, const Art& art, int col, int row) {
  for (int below = row + 1; below < scene.board().height; ++below) {
    const auto look = art.codes.find(scene.codes[below][col]);
    if (look != art.codes.end() && look->second.hides >= below - row) return true;
  }
  return false;
}

std::string fleet_sharing(const Scene& scene, CellIndex cell) {
  const auto found = std::ranges::find(scene.sharing, cell, &Sharing::cell);
  return found != scene.sharing.end() ? found->code : "";
}

/// What the game is doing, whether or not the mark that says so is in the picture.
std::string busy_with(const Scene& scene, const Art& art) {
  if (scene.brightness < 1) return "fade";
  if (scene.banner) return "banner";
  const auto is_busy = [&](const Mark& mark) { return !art.sprites.at(mark.sprite).busy.empty(); };
  const auto mark = std::ranges::find_if(scene.marks, is_busy);
  return mark != scene.marks.end() ? art.sprites.at(mark->sprite).busy : "";
}

bool prints_ammo(const Art& art, const std::string& code, int ammo) {
  const auto look = art.codes.find(code);
  return look != art.codes.end() && ammo < std::ssize(look->second.ammo);
}

/// Renumbers a view of board cells so that it starts at (0, 0).
void move_to_origin(View& view, cv::Point origin) {
  for (ViewCell& cell : view.cells) {
    cell.col -= origin.x;
    cell.row -= origin.y;
  }
  Sides<Border>& borders = view.lattice.borders;
  const auto shift = [](Border& border, int by) {
    if (border.line) *border.line -= by;
  };
  shift(borders.left, origin.x);
  shift(borders.right, origin.x);
  shift(borders.top, origin.y);
  shift(borders.bottom, origin.y);
  cv::Matx33d& h = view.lattice.homography;
  h = h * cv::Matx33d(1, 0, origin.x, 0, 1, origin.y, 0, 0, 1);
  if (!view.cells.empty()) h *= 1 / h(2, 2);
}

}  // namespace

Truth truth_of(const Scene& scene, const Art& art, const Regions& hud) {
  const cv::Matx33d h = homography(scene.camera, scene.picture());
  const Screen screen{cv::Rect2d(-0.5, -0.5, scene.size[0], scene.size[1]), hud};
  const cv::Rect board = scene.board();
  View view{.lattice = {.homography = h, .picture = scene.picture(), .confidence = 1}};
  view.lattice.borders = {.left = border_along(screen, h, {0, 0}, {0, 1}, board.height),
                          .right = border_along(screen, h, {board.width, 0}, {0, 1}, board.height),
                          .top = border_along(screen, h, {0, 0}, {1, 0}, board.width),
                          .bottom = border_along(screen, h, {0, board.height}, {1, 0}, board.width)};
  const cv::Rect tiles = tiles_in_sight(h, scene.picture()) & board;
  for (const std::string_view name : {board::readings::fleet_number, board::readings::ammo})
    view.readings.set(name, std::nullopt);
  cv::Rect seen;
  for (int row = tiles.y; row < tiles.br().y; ++row) {
    for (int col = tiles.x; col < tiles.br().x; ++col) {
      const cv::Point2d centre = project(h, {col + 0.5, row + 0.5});
      if (!screen.holds(centre)) continue;
      const Corners corners = tile_corners(h, col, row);
      const cv::Rect2d box = cv::Rect2d(corners[0], corners[2]) | cv::Rect2d(corners[1], corners[3]);
      const std::string& code = scene.codes[row][col];
      const bool hidden = screen.covers(around(centre, 0.5)) || behind_a_sprite(scene, art, col, row);
      view.cells.push_back({col, row, code, screen.shows(box) ? 1 : doubtful, hidden, corners});
      const std::string fleet = fleet_sharing(scene, {col, row});
      if (!fleet.empty()) view.cells.back().readings.set(board::readings::fleet_in_action(fleet));
      if (prints_ammo(art, fleet.empty() ? code : fleet, scene.ammo))
        view.readings.set(board::readings::ammo, scene.ammo);
      seen |= cv::Rect(col, row, 1, 1);
    }
  }
  view.busy = busy_with(scene, art);
  view.columns = seen.width;
  view.rows = seen.height;
  move_to_origin(view, seen.tl());
  return {std::move(view), {seen.x, seen.y}};
}

}  // namespace mapsight::render
