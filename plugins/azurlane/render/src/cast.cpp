#include "cast.hpp"

#include "texture.hpp"

namespace mapsight::render {

cv::Mat1b land_of(const Scene& scene, const Art& art) {
  cv::Mat1b land(scene.board().size(), 0);
  for (int row = 0; row < land.rows; ++row) {
    for (int col = 0; col < land.cols; ++col) {
      const std::string& code = scene.codes[row][col];
      if (code != empty_code && art.codes.at(code).land) land(row, col) = 1;
    }
  }
  return land;
}

std::vector<Placed> cast_of(const Scene& scene, const Art& art, const Theme& theme, cv::Rect tiles) {
  constexpr double spread = 0.44;  // tiles: keeps what is strewn off the beach
  std::vector<Placed> cast;
  const auto add = [&](const std::string& sprite, int col, int row, cv::Point2d offset = {}) {
    if (!tiles.contains(cv::Point(col, row))) return;
    cast.push_back({sprite, art.sprites.at(sprite).layer, cv::Point2d(col + 0.5, row + 0.5) + offset});
  };
  const auto add_ammo = [&](const Look& look, int col, int row, cv::Point2d shift) {
    if (scene.ammo >= std::ssize(look.ammo) || !tiles.contains(cv::Point(col, row))) return;
    add(look.ammo[scene.ammo].value, col, row);
    cast.back().shift = shift;
  };
  for (int row = tiles.y; row < tiles.br().y; ++row) {
    for (int col = tiles.x; col < tiles.br().x; ++col) {
      if (scene.codes[row][col] == empty_code) continue;
      const Look& look = art.codes.at(scene.codes[row][col]);
      for (const auto& sprite : look.sprites) add(sprite.value, col, row);
      add_ammo(look, col, row, {});
      if (!look.land) continue;
      unsigned draws = scene.seed * 1000U + 500;
      const auto next = [&] { return spread * (hashed(col, row, ++draws) - 0.5); };
      for (const auto& sprite : theme.scatter) add(sprite.value, col, row, cv::Point2d{next(), next()});
    }
  }
  for (const auto& [code, cell] : scene.sharing) {
    const Look& look = art.codes.at(code);
    for (const auto& sprite : look.sharing) add(sprite.value, cell.col, cell.row);
    add_ammo(look, cell.col, cell.row, {look.sharing_offset[0], look.sharing_offset[1]});
  }
  for (const Mark& mark : scene.marks) add(mark.sprite, mark.cell.col, mark.cell.row);
  std::stable_sort(cast.begin(), cast.end(), [](const Placed& a, const Placed& b) {
    return std::pair(a.layer, a.at.y) < std::pair(b.layer, b.at.y);
  });
  return cast;
}

}  // namespace mapsight::render
