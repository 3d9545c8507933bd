#include "random_scene.hpp"

#include <opencv2/core.hpp>

namespace mapsight::render {
namespace {

/// The ranges are those of real screenshots. Most tiles are square on the ground, and so 0.708 as high as wide.
Viewpoint random_camera(cv::RNG& random, cv::Size board) {
  Viewpoint camera;
  const auto inside = [&](int tiles) { return tiles > 1 ? random.uniform(0.5, tiles - 0.5) : 0.5; };
  camera.centre = {inside(board.width), inside(board.height)};
  const double width = random.uniform(96.0, 140.0);
  const bool square = random.uniform(0.0, 1.0) < 0.8;
  camera.pitch = {width, width * (square ? 0.708 : random.uniform(0.55, 0.95))};
  camera.vanishing_y = random.uniform(-3200.0, -1400.0);
  camera.vanishing_x = random.uniform(-30.0, 30.0);
  return camera;
}

/// A code by the art's weights; the empty one when it has been picked as often as it may be.
std::string random_code(cv::RNG& random, const Art& art, std::map<std::string, int>& picked) {
  double total = 0;
  for (const auto& [code, look] : art.codes) total += look.weight;
  double rest = random.uniform(0.0, 1.0) * total;
  for (const auto& [code, look] : art.codes) {
    rest -= look.weight;
    if (rest < 0) return look.most && picked[code]++ >= *look.most ? std::string(empty_code) : code;
  }
  return std::string(empty_code);
}

}  // namespace

Scene random_scene(const Art& art, int seed) {
  cv::RNG random(0x9E3779B97F4A7C15ULL * (seed + 1ULL));  // spreads neighbouring seeds over the generator's states
  const int columns = random.uniform(5, 15);
  const int rows = random.uniform(0, 20) == 0 ? 1 : random.uniform(3, 11);
  Scene scene{.camera = random_camera(random, {columns, rows}), .seed = seed};
  scene.theme = art.themes.at(random.uniform(0, static_cast<int>(art.themes.size()))).first;
  for (double& gain : scene.tint) gain = random.uniform(0.8, 1.2);
  scene.seams = random.uniform(0.6, 1.0);
  scene.clutter = random.uniform(0.0, 1.0);

  const double taken = random.uniform(0.1, 0.5);  // the share of cells with something on them
  std::map<std::string, int> picked;
  scene.codes.assign(rows, std::vector<std::string>(columns, std::string(empty_code)));
  for (std::vector<std::string>& row : scene.codes) {
    for (std::string& code : row) {
      if (random.uniform(0.0, 1.0) < taken) code = random_code(random, art, picked);
    }
  }
  return scene;
}

}  // namespace mapsight::render
