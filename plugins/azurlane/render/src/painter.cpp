#include "painter.hpp"

#include <mapsight/board/readings.hpp>

#include "cast.hpp"
#include "ground.hpp"

namespace mapsight::render {
namespace {

const Theme& theme_of(const Scene& scene, const Art& art) {
  for (const auto& [name, theme] : art.themes) {
    if (scene.theme.empty() || name == scene.theme) return theme.value;
  }
  throw Error("there is no theme " + quote(scene.theme) + suggest(scene.theme, names_of(art.themes)));
}

/// A panel is scaled so that `hud_screen` just fits the picture, then moved or stretched to the sides that it keeps to.
Pose pose_of(const Panel& panel, cv::Size2d picture) {
  const double scale = std::min(picture.width / hud_screen.width, picture.height / hud_screen.height);
  const auto along = [&](Keep keep, double length, double reference) {
    return std::pair((keep == Keep::end ? length - scale * reference : 0) - 0.5,
                     keep == Keep::both ? length / reference : scale);
  };
  const auto [x, across] = along(panel.across, picture.width, hud_screen.width);
  const auto [y, down] = along(panel.down, picture.height, hud_screen.height);
  return {{x, y}, {across, down}};
}

bool is_shown(const Panel& panel, const Scene& scene) {
  return (panel.banner ? scene.banner : scene.hud) &&
         panel.fleet_number.value_or(scene.fleet_number) == scene.fleet_number;
}

/// Column letters above the top border and row numbers beside the left one.
void print_names(cv::Mat& picture, const cv::Matx33d& h, cv::Rect tiles, const Colour& colour) {
  constexpr double height = 0.26;  // half tile widths, as the next two
  constexpr double width = 0.2;
  constexpr double gap = 0.27;
  const auto name = [&](const std::string& text, cv::Point2d at, cv::Point2d away) {
    const double unit = half_width(h, at);
    const double half = (text == "I" ? 0.3 : text == "1" ? 0.6 : text.size()) * width / 2;
    const Figure figure{.box = {{-half, -height / 2, half, height / 2}}, .text = text, .fill = colour};
    print(picture, make_stamp({{figure}}, {}, unit), {project(h, at) + away * gap * unit, {unit, unit}});
  };
  for (int col = tiles.x; col < tiles.br().x && tiles.y == 0; ++col) name(column_name(col), {col + 0.5, 0}, {0, -1});
  for (int row = tiles.y; row < tiles.br().y && tiles.x == 0; ++row) {
    name(std::to_string(row + 1), {0, row + 0.5}, {-1.2, 0});
  }
}

}  // namespace

Painter::Painter(Art art) : art_(std::move(art)) {
  for (const auto& [name, sprite] : art_.sprites) {
    sprites_[name] = make_stamp(sprite.figures, cv::Matx22d(sprite.plan.data()), sprite_density);
  }
  for (const auto& [name, panel] : art_.hud) {
    panels_.push_back(make_stamp(panel.figures, cv::Matx22d::eye(), panel_density));
  }
}

cv::Mat Painter::draw(const Scene& scene) const {
  const Theme& theme = theme_of(scene, art_);
  const cv::Matx33d h = homography(scene.camera, scene.picture());
  const cv::Rect sight = tiles_in_sight(h, scene.picture());
  // What stands a tile to the side, a row above or two rows below may still reach into the picture.
  const cv::Rect near = cv::Rect(sight.tl() - cv::Point(1, 1), sight.br() + cv::Point(1, 2)) & scene.board();
  const std::vector<Placed> cast = cast_of(scene, art_, theme, near);

  cv::Mat picture = paint_backdrop(scene, theme);
  if (const cv::Rect tiles = cv::Rect(sight.tl() - cv::Point(0, 1), sight.br()) & scene.board(); !tiles.empty()) {
    Ground ground = paint_sea(scene, theme, tiles);
    const cv::Mat seams = decal(ground, sprites_.at(theme.tile.value)) * scene.seams;
    for (int row = tiles.y; row < tiles.br().y; ++row) {
      for (int col = tiles.x; col < tiles.br().x; ++col) blend(ground.pixels(ground.area_of(col, row)), seams);
    }
    paint_islands(ground, land_of(scene, art_), theme, scene.seed);
    for (const Placed& placed : cast) {
      const cv::Point cell(cvFloor(placed.at.x), cvFloor(placed.at.y));
      if (placed.layer != Layer::ground || !tiles.contains(cell)) continue;
      blend(ground.pixels(ground.area_of(cell.x, cell.y)), decal(ground, sprites_.at(placed.sprite)));
    }
    lay_ground(picture, ground, h, theme);
  }
  print_names(picture, h, cv::Rect(sight.tl() - cv::Point(1, 1), sight.br() + cv::Point(1, 1)) & scene.board(),
              theme.letters);
  for (const Placed& placed : cast) {
    if (placed.layer == Layer::ground) continue;
    const double unit = half_width(h, placed.at);
    print(picture, sprites_.at(placed.sprite), {project(h, placed.at) + placed.shift * unit, {unit, unit}});
  }
  for (std::size_t k = 0; k < panels_.size(); ++k) {
    const Panel& panel = art_.hud[k].second;
    if (is_shown(panel, scene)) print(picture, panels_[k], pose_of(panel, scene.picture()));
  }
  if (scene.brightness < 1) picture *= scene.brightness;
  return picture;
}

Truth Painter::truth(const Scene& scene) const {
  Regions hud;
  std::optional<int> fleet_number;
  for (std::size_t k = 0; k < panels_.size(); ++k) {
    const auto& [name, panel] = art_.hud[k];
    if (!is_shown(panel, scene)) continue;
    if (panel.fleet_number) fleet_number = panel.fleet_number;
    hud.all.push_back({name, pose_of(panel, scene.picture())(panels_[k].bounds), panel.outside});
  }
  Truth truth = truth_of(scene, art_, hud);
  truth.view.readings.set(board::readings::fleet_number, fleet_number);
  return truth;
}

}  // namespace mapsight::render
