#include "pieces.hpp"

#include <algorithm>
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

int quantile_of(std::vector<int> values, double share) {
  if (values.empty()) return 0;
  const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::ranges::nth_element(values, place);
  return *place;
}

int colour_distance(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// Some colours' median, and their median distance from it.
struct Ground {
  cv::Vec3b colour;
  int grain = 0;
};

Ground ground_of(const std::vector<cv::Vec3b>& colours) {
  Ground ground;
  std::vector<int> values(colours.size());
  for (int channel = 0; channel < 3; ++channel) {
    std::ranges::transform(colours, values.begin(), [&](const cv::Vec3b& colour) { return colour[channel]; });
    ground.colour[channel] = quantile_of(values, 0.5);
  }
  std::ranges::transform(colours, values.begin(),
                         [&](const cv::Vec3b& one) { return colour_distance(one, ground.colour); });
  ground.grain = quantile_of(values, 0.5);
  return ground;
}

struct Tile {
  const Cell* cell;
  Ground ground;
  cv::Mat1b departure;  ///< of each sample from the ground's colour

  [[nodiscard]] int parity() const { return (cell->col + cell->row) % 2; }
};

Tile tile_of(const Cells& cells, const Cell& cell) {
  cv::Mat crop = cells.crop(cell, {}, {patch_side, patch_side});
  if (crop.channels() == 1) cv::cvtColor(crop, crop, cv::COLOR_GRAY2BGR);
  const cv::Mat3b patch = crop;
  constexpr std::array rim{1, 2, patch_side - 3, patch_side - 2};
  std::vector<cv::Vec3b> corners;
  for (const int y : rim) std::ranges::transform(rim, std::back_inserter(corners), [&](int x) { return patch(y, x); });
  Tile tile{&cell, ground_of(corners), cv::Mat1b(patch.size())};
  std::transform(patch[0], patch[0] + patch.total(), tile.departure[0],
                 [&](const cv::Vec3b& colour) { return colour_distance(colour, tile.ground.colour); });
  return tile;
}

/// The samples that tell a piece from the bare board.
cv::Mat1b telling_samples(const std::vector<Tile>& tiles, bool clean, int contrast) {
  cv::Mat1b usual(patch_side, patch_side);  // three cells in four depart at least so much
  std::vector<int> values(tiles.size());
  for (int i = 0; i < patch_side * patch_side; ++i) {
    std::ranges::transform(tiles, values.begin(), [&](const Tile& tile) { return tile.departure.data[i]; });
    usual.data[i] = quantile_of(values, 0.25);
  }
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

std::vector<double> piece_shares(const Cells& cells, int contrast) {
  constexpr double most_covered = 0.1;
  std::vector<Tile> tiles;
  std::array<std::vector<cv::Vec3b>, 2> colours;  // a chequered board has two grounds
  std::array<std::vector<int>, 2> grains;
  for (const Cell& cell : cells.all) {
    if (cell.covered > most_covered) continue;
    const Tile& tile = tiles.emplace_back(tile_of(cells, cell));
    colours.at(tile.parity()).push_back(tile.ground.colour);
    grains.at(tile.parity()).push_back(tile.ground.grain);
  }
  const std::array board{ground_of(colours[0]), ground_of(colours[1])};
  const std::array grain{quantile_of(grains[0], 0.5), quantile_of(grains[1], 0.5)};
  const cv::Mat1b telling = telling_samples(tiles, grain[0] + grain[1] == 0, contrast);
  const double samples = cv::countNonZero(telling);

  std::vector<double> shares(cells.all.size());
  for (const Tile& tile : tiles) {
    const Ground& bare = board.at(tile.parity());
    const bool fills_tile = colour_distance(tile.ground.colour, bare.colour) > contrast + lighting_factor * bare.grain;
    const cv::Mat unlike = tile.departure > contrast + grain_factor * grain.at(tile.parity());
    shares[tile.cell - cells.all.data()] = fills_tile ? 1 : cv::countNonZero(unlike & telling) / samples;
  }
  return shares;
}

}  // namespace mapsight::classify
