#include "grid/find_grid_seeds.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "grid/edge_field.hpp"
#include "grid/waves.hpp"

namespace mapsight::lines {
namespace {

std::vector<cv::Mat3b> gaussian_pyramid(const cv::Mat& picture) {
  std::vector<cv::Mat3b> pyramid(1);
  if (picture.channels() == 1) {
    cv::cvtColor(picture, pyramid[0], cv::COLOR_GRAY2BGR);
  } else {
    pyramid[0] = picture;
  }
  constexpr int coarsest = 5 * wave_window / 2;  // px; three cells across this are still a wave
  while (std::min(pyramid.back().cols, pyramid.back().rows) > coarsest) {
    cv::Mat3b half;
    cv::pyrDown(pyramid.back(), half);
    pyramid.push_back(half);
  }
  return pyramid;
}

/// Evenly spread over a field's width or height.
std::vector<int> window_centres(int length) {
  constexpr int stride = wave_window / 2;
  constexpr int inset = 3 * wave_window / 8;
  const int range = length - 2 * inset;
  const int steps = range / stride;
  if (steps < 1) return {length / 2};
  std::vector<int> centres;
  for (int i = 0; i <= steps; ++i) centres.push_back(inset + range * i / steps);
  return centres;
}

/// Whether two families could be a board's columns and rows, under a slanted or isometric camera.
bool could_cross(const Wave& a, const Wave& b) {
  constexpr double least_sine = 0.6;  // 37 degrees
  constexpr double most_aspect = 2.4;
  const double first = cv::norm(a.frequency);
  const double second = cv::norm(b.frequency);
  return std::abs(cv::Point2d(a.frequency).cross(cv::Point2d(b.frequency))) > least_sine * first * second &&
         std::max(first, second) < most_aspect * std::min(first, second);
}

/// The best pair of a window's waves, in elements of its field.
std::optional<GridSeed> seed_at(const EdgeField& field, cv::Point centre) {
  const std::vector<Wave> waves = find_waves(field, centre);
  for (std::size_t weaker = 1; weaker < waves.size(); ++weaker) {
    for (std::size_t stronger = 0; stronger < weaker; ++stronger) {
      const Wave& a = waves[stronger];
      const Wave& b = waves[weaker];
      if (!could_cross(a, b)) continue;
      const cv::Matx33d to_lattice(a.frequency[0], a.frequency[1], a.phase, b.frequency[0], b.frequency[1], b.phase, 0,
                                   0, 1);
      return GridSeed{cv::Matx33d(1, 0, centre.x, 0, 1, centre.y, 0, 0, 1) * to_lattice.inv(), b.strength};
    }
  }
  return std::nullopt;
}

/// The seeds of one level of a pyramid, in no order.
std::vector<GridSeed> seeds_of_level(const cv::Mat3b& picture, std::size_t level) {
  const EdgeField field = edge_field(picture, wave_window / 2);
  const double scale = 1U << level;
  const cv::Matx33d to_picture(2 * scale, 0, scale / 2, 0, 2 * scale, scale / 2, 0, 0, 1);
  std::vector<GridSeed> seeds;
  for (const int y : window_centres(field[0].rows)) {
    for (const int x : window_centres(field[0].cols)) {
      if (const auto seed = seed_at(field, {x, y})) seeds.push_back({to_picture * seed->homography, seed->strength});
    }
  }
  return seeds;
}

std::vector<GridSeed> strongest_first(std::vector<GridSeed> seeds) {
  std::ranges::stable_sort(seeds, std::greater{}, &GridSeed::strength);
  return seeds;
}

}  // namespace

GridSeeds find_grid_seeds(const Image& image) {
  constexpr std::size_t most_pixels = 9'000'000;  // a 4K screen
  GridSeeds seeds{.pyramid = gaussian_pyramid(image.pixels), .placement = image.placement};
  for (std::size_t level = 0; level < seeds.pyramid.size(); ++level) {
    const cv::Mat3b& picture = seeds.pyramid[level];
    if (picture.total() > most_pixels || std::min(picture.cols, picture.rows) < wave_window / 2) continue;
    // Most boards fill much of their picture, and so only a small one is likely to have very fine cells.
    if (picture.total() > (level == 0 ? 400'000U : 1'100'000U)) {
      seeds.finer.emplace(seeds.finer.begin(),
                          [picture, level] { return strongest_first(seeds_of_level(picture, level)); });
    } else {
      std::ranges::copy(seeds_of_level(picture, level), std::back_inserter(seeds.all));
    }
  }
  seeds.all = strongest_first(std::move(seeds.all));
  return seeds;
}

}  // namespace mapsight::lines
