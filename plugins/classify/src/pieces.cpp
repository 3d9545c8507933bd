#include "pieces.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <opencv2/imgproc.hpp>

// The constants were tuned on the reference boards of five games.

namespace mapsight::classify {
namespace {

constexpr int patch_side = 16;  // samples across a cell
constexpr double middle_radius =
    5.6;  // samples; beyond it lie the lines of a photograph, which are never quite in place
constexpr double clean_radius = 7.2;   // the same for a picture with no noise
constexpr double line_reach = 2;       // samples to either side of a line through the middle
constexpr double grain_factor = 3.5;   // how many times the board's grain a piece stands out by
constexpr double lighting_factor = 8;  // the same for a whole tile, against the spread of the board's own colour

/// The value from 0 to 255 that this share of the items is under; 0 if there are none.
template <class Items>
int quantile_of(const Items& items, double share, const auto& value_of) {
  if (items.empty()) return 0;
  std::array<int, 256> counts{};
  for (const auto& item : items) ++counts[value_of(item)];
  int value = 0;
  for (auto under = static_cast<int>(share * static_cast<double>(items.size())); under >= counts[value]; ++value)
    under -= counts[value];
  return value;
}

int colour_distance(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

Ground ground_of(const std::vector<cv::Vec3b>& colours) {
  Ground ground;
  for (int channel = 0; channel < 3; ++channel)
    ground.colour[channel] = quantile_of(colours, 0.5, [&](const cv::Vec3b& colour) { return colour[channel]; });
  ground.grain = quantile_of(colours, 0.5, [&](const cv::Vec3b& one) { return colour_distance(one, ground.colour); });
  return ground;
}

struct Tile : TileLook {
  const Cell* cell;

  [[nodiscard]] int parity() const { return (cell->col + cell->row) % 2; }
};

TileLook look_of(const Cells& cells, const Cell& cell) {
  cv::Mat crop = cells.crop(cell, {}, {patch_side, patch_side});
  if (crop.channels() == 1) cv::cvtColor(crop, crop, cv::COLOR_GRAY2BGR);
  const cv::Mat3b patch = crop;
  constexpr std::array rim{1, 2, patch_side - 3, patch_side - 2};
  std::vector<cv::Vec3b> corners;
  for (const int y : rim) std::ranges::transform(rim, std::back_inserter(corners), [&](int x) { return patch(y, x); });
  TileLook tile{ground_of(corners)};
  std::transform(patch[0], patch[0] + patch.total(), tile.departure.begin(),
                 [&](const cv::Vec3b& colour) { return colour_distance(colour, tile.ground.colour); });
  return tile;
}

/// The samples that tell a piece from the bare board.
cv::Mat1b telling_samples(const std::vector<Tile>& tiles, bool clean, int contrast) {
  cv::Mat1b usual(patch_side, patch_side);  // three cells in four depart at least so much
  for (int i = 0; i < patch_side * patch_side; ++i)
    usual.data[i] = quantile_of(tiles, 0.25, [&](const Tile& tile) { return tile.departure[i]; });
  const auto peak = [&](const cv::Rect& area) { return cv::norm(usual(area), cv::NORM_INF); };
  const double faintest_arm =
      std::min({peak({6, 2, 4, 1}), peak({6, 13, 4, 1}), peak({2, 6, 1, 4}), peak({13, 6, 1, 4})});
  const bool crossed =
      faintest_arm > contrast / 3.0 + 2 * std::max({usual(4, 4), usual(4, 11), usual(11, 4), usual(11, 11)});

  cv::Mat1b telling(usual.size());
  for (int i = 0; i < patch_side * patch_side; ++i) {
    const cv::Point2d at = cv::Point2d(cv::Point(i % patch_side, i / patch_side)) - cv::Point2d(7.5, 7.5);
    const double radius = clean && usual.data[i] <= contrast ? clean_radius : middle_radius;
    const bool on_line = crossed && std::min(std::abs(at.x), std::abs(at.y)) < line_reach;
    telling.data[i] = cv::norm(at) < radius && !on_line ? 255 : 0;
  }
  return telling;
}

}  // namespace

void to_json(Json& json, const PieceMemory& memory) { json = {{"cells", memory.size()}}; }

std::vector<double> piece_shares(const Cells& cells, int contrast, PieceMemory* memory, const PieceMemory* last) {
  constexpr double most_covered = 0.1;
  std::vector<Tile> tiles;
  std::array<std::vector<cv::Vec3b>, 2> colours;  // a chequered board has two grounds
  std::array<std::vector<int>, 2> grains;
  for (const Cell& cell : cells.all) {
    if (cell.covered > most_covered) continue;
    const auto look = [&] { return look_of(cells, cell); };
    const Tile& tile = tiles.emplace_back(
        Tile{memory != nullptr ? memory->recall(last, cells.image.pixels, cell.locate({}), 0, look) : look(), &cell});
    colours.at(tile.parity()).push_back(tile.ground.colour);
    grains.at(tile.parity()).push_back(tile.ground.grain);
  }
  const std::array board{ground_of(colours[0]), ground_of(colours[1])};
  const std::array grain{quantile_of(grains[0], 0.5, std::identity{}), quantile_of(grains[1], 0.5, std::identity{})};
  const cv::Mat1b telling = telling_samples(tiles, grain[0] + grain[1] == 0, contrast);
  const double samples = cv::countNonZero(telling);

  std::vector<double> shares(cells.all.size());
  for (const Tile& tile : tiles) {
    const Ground& bare = board.at(tile.parity());
    const bool fills_tile = colour_distance(tile.ground.colour, bare.colour) > contrast + lighting_factor * bare.grain;
    const int most_alike = cvFloor(contrast + grain_factor * grain.at(tile.parity()));
    int unlike = 0;
    for (int i = 0; i < patch_side * patch_side; ++i)
      unlike += tile.departure[i] > most_alike ? telling.data[i] & 1 : 0;
    shares[tile.cell - cells.all.data()] = fills_tile ? 1 : unlike / samples;
  }
  return shares;
}

}  // namespace mapsight::classify
