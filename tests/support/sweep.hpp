#pragma once

#include <mapsight/pictures.hpp>
#include <mapsight/pipeline.hpp>
#include <opencv2/core.hpp>

#include "board/src/cell_math.hpp"
#include "board/src/files/map_form.hpp"
#include "board/src/tracking/track.hpp"
#include "crop/src/cut.hpp"
#include "support/painter.hpp"

/// Camera sweeps over the campaign's maps, with the faults of a real device and a real reader.
namespace mapsight::test {

/// The starting board of each of the 64 maps.
inline const std::vector<board::Board>& campaign_maps() {
  static const std::vector<board::Board> all = [] {
    std::vector<board::Board> boards;
    for (int chapter = 1; chapter <= 16; ++chapter) {
      const std::string name = cv::format("azurlane/chapter-%02d", chapter);
      const Node file = read_yaml(source_path("pipelines/" + name + ".yaml"));
      for (const Node::Entry& entry : file.find("maps")->entries) {
        board::Findings findings;
        boards.push_back(starting_board(read_map(*entry.value.find("board"), findings)));
        boards.back().map.name = entry.key;
      }
    }
    return boards;
  }();
  return all;
}

/// The campaign's HUD on a 1280x720 picture.
inline const Regions& campaign_hud() {
  static const Regions hud =
      Pipeline::load(source_path("pipelines/azurlane/auto.yaml"))
          .run({.inputs = {{"screenshot", Value::of(read_picture(source_path("samples/azurlane/7-2.png")))}},
                .outputs = {"hud"}})
          .get<Regions>("hud");
  return hud;
}

struct Faults {
  double ignored_swipe = 0.2;
  double missed_border = 0.2;
  double misread = 0.05;
  double missed_land = 0;
  double false_border = 0;  ///< one line inside the true one
};

/// A game that stands still while the camera is swiped about, with a gain of its own.
class Sweep {
 public:
  Sweep(const board::Map& map, int seed, Faults faults = {}) : random_(seed), faults_(faults) {
    const board::Spawn first = map.spawns.empty() ? board::Spawn{} : map.spawns.front();
    scene.seed = seed;
    scene.codes.assign(map.layout.rows(), std::vector<std::string>(map.layout.columns(), "--"));
    scatter(map, board::Ground::land, map.layout.rows() * map.layout.columns(), {"++"});
    scatter(map, board::Ground::fleet_start, 1, {"FL"});
    scatter(map, board::Ground::fleet_start, 1, {"Fl"});
    scatter(map, board::Ground::enemy, first.enemy, {"1L", "2L", "2M", "3M", "2C", "3C"});
    scatter(map, board::Ground::mystery, first.mystery, {"MY"});
    scene.camera.centre = anywhere();
    gain = {random_.uniform(0.75, 1.1), random_.uniform(0.75, 1.1)};
  }

  /// Swipes towards a random place, up to four columns and three rows away, and returns the finger's way.
  cv::Point2d swipe() {
    const std::array<double, 2> target = anywhere();
    std::array<double, 2>& centre = scene.camera.centre;
    const cv::Point2d way(std::clamp(target[0] - centre[0], -4.0, 4.0), std::clamp(target[1] - centre[1], -3.0, 3.0));
    ignored = happens(faults_.ignored_swipe);
    if (!ignored) centre = {centre[0] + way.x, centre[1] + way.y};
    return {-way.x * scene.camera.pitch[0] / gain.x, -way.y * scene.camera.pitch[1] / gain.y};
  }

  /// Makes a given swipe, as far as the map's rim, and returns it.
  cv::Point2d swipe(cv::Point2d finger) {
    render::Viewpoint& camera = scene.camera;
    camera.centre = {
        std::clamp(camera.centre[0] - finger.x * gain.x / camera.pitch[0], 0.5, scene.board().width - 0.5),
        std::clamp(camera.centre[1] - finger.y * gain.y / camera.pitch[1], 0.5, scene.board().height - 0.5)};
    return finger;
  }

  /// The map cell of a view's cell (0, 0), from the geometry alone.
  [[nodiscard]] CellIndex true_origin(const View& view) const {
    const cv::Point2d tile = project(view.lattice.homography.inv(), {640, 360});
    const cv::Point2d on_map = project(render::homography(scene.camera, scene.picture()).inv(), {640, 360});
    return {cvRound(on_map.x - tile.x), cvRound(on_map.y - tile.y)};
  }

  /// A view with borders missed, so that it runs on into the backdrop, and cells read wrongly with full confidence.
  View spoil(const View& view) {
    Lattice lattice = view.lattice;
    for (const board::Side& side : board::sides) {
      std::optional<int>& line = side.of(lattice.borders).line;
      if (line && happens(faults_.missed_border)) line.reset();
      if (line && side.along({view.columns, view.rows}) > 2 && happens(faults_.false_border)) *line -= side.outward;
    }
    static const Image blank{cv::Mat(720, 1280, CV_8UC1)};
    const Cells cells = crop::cut(blank, lattice, campaign_hud());
    View spoilt{cells.lattice, cells.columns, cells.rows};
    const CellIndex from = true_origin(view);
    const CellIndex to = true_origin(spoilt);
    for (const Cell& cell : cells.all) {
      const ViewCell* read = view.find(cell.col + to.col - from.col, cell.row + to.row - from.row);
      ViewCell now{cell.col, cell.row, "--", 1, cell.covered > 0.5};
      if (read != nullptr) now = {cell.col, cell.row, read->hidden ? "--" : read->code, read->confidence, read->hidden};
      if (now.code == "++" && happens(faults_.missed_land)) now.code = "--";
      if (happens(faults_.misread)) now = {cell.col, cell.row, other_than(now.code), 1, false};
      spoilt.cells.push_back(now);
    }
    return spoilt;
  }

  render::Scene scene;
  cv::Point2d gain;
  bool ignored = false;  ///< the last swipe was

 private:
  bool happens(double chance) { return random_.uniform(0.0, 1.0) < chance; }

  template <class T>
  const T& any_of(const std::vector<T>& items) {
    return items[random_.uniform(0, static_cast<int>(items.size()))];
  }

  std::array<double, 2> anywhere() {
    return {random_.uniform(0.5, scene.board().width - 0.5), random_.uniform(0.5, scene.board().height - 0.5)};
  }

  std::string other_than(const std::string& code) {
    std::vector<std::string> codes{"--", "++", "1L", "2M", "3C", "BO", "SI", "FL", "Fl", "ss", "MY", "AM"};
    std::erase(codes, code);
    return any_of(codes);
  }

  void scatter(const board::Map& map, board::Ground ground, int count, const std::vector<std::string>& codes) {
    for (; count > 0; --count) {
      std::vector<CellIndex> free = map.layout.places();
      std::erase_if(
          free, [&](CellIndex at) { return spawn_ground(map, at) != ground || scene.codes[at.row][at.col] != "--"; });
      if (free.empty()) return;
      const CellIndex cell = any_of(free);
      scene.codes[cell.row][cell.col] = any_of(codes);
    }
  }

  cv::RNG random_;
  Faults faults_;
};

}  // namespace mapsight::test
