#include "find/origin.hpp"

#include <opencv2/imgproc.hpp>

#include "find/seams.hpp"

namespace mapsight::tiles {
namespace {

constexpr int fine_side = 2 * twin_side;
constexpr int most_fine_tiles = 24;  // each way

/// A cue's weight in the log odds of a place. A cue that is bolder than usual is scaled most of the way down, so that
/// it cannot silence the rest.
struct CueWeight {
  double weight;
  double usual_deviation;
};

// Fitted to the reference pictures; see docs/methods/tiles.md.
constexpr CueWeight few_tiles{1.56, 0.038};
constexpr CueWeight outlined{0.37, 0.159};
constexpr CueWeight ruled{0.8, 0.121};
constexpr CueWeight edges_cut{-0.3, 0.069};
constexpr CueWeight seams_inside{-1.42, 0.071};
constexpr CueWeight seams_mirrored{0.49, 0.229};
constexpr CueWeight things_cut{-0.59, 0.038};  // their edges cross the outline
constexpr CueWeight things_mirrored{0.83, 0.295};
constexpr CueWeight things_flipped{0.63, 0.263};

cv::Mat1f weighed(const cv::Mat1f& cue, const CueWeight& by) {
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(cue, mean, deviation);
  return (cue - mean) *
         (by.weight / by.usual_deviation / std::pow(std::hypot(deviation[0] / by.usual_deviation, 1), 0.7));
}

/// From the samples at which tiles start to the finer ones at which they are centred.
cv::Mat1f by_centre(const cv::Mat1f& by_start) {
  cv::Mat1f fine;
  cv::warpAffine(by_start, fine, cv::Matx23d(2, 0, twin_side - 0.5, 0, 2, twin_side - 0.5), {fine_side, fine_side},
                 cv::INTER_LINEAR, cv::BORDER_WRAP);
  return fine;
}

/// Calls `visit(offset, value)` for the samples near one, in a map that repeats.
void for_each_near(const cv::Mat1f& map, cv::Point middle, int squared_reach, const auto& visit) {
  for (int k = 0; k < 25; ++k) {
    const cv::Point offset(k % 5 - 2, k / 5 - 2);
    const cv::Point place = middle + offset + cv::Point(fine_side, fine_side);
    if (offset.dot(offset) <= squared_reach) visit(offset, map(place.y % fine_side, place.x % fine_side));
  }
}

/// At least 0.
double highest_near(const cv::Mat1f& map, cv::Point middle) {
  double highest = 0;
  for_each_near(map, middle, 2, [&](cv::Point, double value) { highest = std::max(highest, value); });
  return highest;
}

/// The middle of the likeliest few samples, and the probability of the samples round it.
std::pair<cv::Point2d, double> likeliest_place(const cv::Mat1f& log_odds) {
  cv::Mat1f odds;
  cv::exp(log_odds, odds);
  odds /= cv::sum(odds)[0];
  cv::Mat1f smooth;
  cv::GaussianBlur(cv::repeat(odds, 3, 3), smooth, {7, 7}, 1.5);
  cv::Point best;
  cv::minMaxLoc(smooth(cv::Rect(fine_side, fine_side, fine_side, fine_side)), nullptr, nullptr, nullptr, &best);
  cv::Point2d moment;
  double mass = 0;
  for_each_near(odds, best, 5, [&](cv::Point offset, double value) {
    moment += value * cv::Point2d(offset);
    mass += value;
  });
  return {cv::Point2d(best) + moment / mass, std::min(mass, 1.0)};
}

/// A picture that is a whole number of tiles across, and whose tiles nearly meet its edge, is cut at their edges.
void meet_edges(Tiling& tiling, cv::Size picture) {
  if (tiling.steps(0, 1) != 0 || tiling.steps(1, 0) != 0) return;
  const auto meet = [](double& origin, double step, int length) {
    const double off = std::remainder(origin + 0.5 - step / 2, step);
    if (std::abs(std::remainder(length, step)) < 1 && std::abs(off) < 0.1 * std::abs(step)) origin -= off;
  };
  meet(tiling.origin.x, tiling.steps(0, 0), picture.width);
  meet(tiling.origin.y, tiling.steps(1, 1), picture.height);
}

/// The outline of a tile of `tiling`, in the tiles of a sheet.
std::vector<cv::Point2d> outline_in(const Sheet& sheet, const Tiling& tiling) {
  std::vector<cv::Point2d> outline = tile_outline(tiling.lattice({}), 0, 0);
  for (cv::Point2d& corner : outline) corner = sheet.steps.inv() * (corner - tiling.origin);
  return outline;
}

/// Sets the origin of one of some tilings, which are of one lattice, and returns it. They go by their `probability`,
/// and by how well the seams, the picture's edges and those of lone things follow their outlines. Seams alone would not
/// do: an isometric cube has the outline of a hexagon.
Tiling place_best(Pyramid& pyramid, const Steps& steps, std::span<const Tiling> tilings, const Twins& twins) {
  constexpr double outline_odds = 50;  // log odds for a unit of `along_outline`
  const Sheet sheet = pyramid.sheet(steps, fine_side, {-0.5, -0.5}, most_fine_tiles);
  const Seams seams = find_seams(sheet);
  const Seams things = find_rare_edges(sheet);
  const Seams edges = find_edges(sheet);
  const cv::Matx22d mirror(-1, 0, 0, 1);
  const cv::Mat1f shared = weighed(by_centre(twins.saving), few_tiles) +
                           weighed(mirror_symmetry(seams, steps, mirror), seams_mirrored) +
                           weighed(mirror_symmetry(things, steps, mirror), things_mirrored) +
                           weighed(mirror_symmetry(things, steps, -mirror), things_flipped);
  Tiling best;
  double best_score = -HUGE_VAL;
  for (Tiling tiling : tilings) {
    const std::vector<cv::Point2d> corners = outline_in(sheet, tiling);
    const cv::Mat1f outline = along_outline(seams, corners);
    const cv::Mat1f lines = along_outline(edges, corners);
    const cv::Mat1f middle = in_middle(seams, tiling.steps == steps ? tiling.shape : TileShape::square);
    const auto [sample, probability] =
        likeliest_place(shared + weighed(outline, outlined) + weighed(middle, seams_inside) +
                        weighed(along_outline(things.turned(), corners), things_cut) + weighed(lines, ruled) +
                        weighed(along_outline(edges.turned(), corners), edges_cut));
    const double followed = std::hypot(highest_near(outline, sample), highest_near(lines, sample),
                                       highest_near(along_outline(things, corners), sample));
    const double score = std::log(tiling.probability) + outline_odds * followed;
    if (score <= best_score) continue;
    best_score = score;
    best = {tiling.steps, sheet.pixel(sample), tiling.shape, 1, probability};
  }
  meet_edges(best, pyramid.size());
  return best;
}

}  // namespace

Tiling find_origin(Pyramid& pyramid, const Steps& steps, TileShape shape, const Twins& twins) {
  return place_best(pyramid, steps, std::array{Tiling{.steps = steps, .shape = shape}}, twins);
}

Tiling find_origin_and_shape(Pyramid& pyramid, const Steps& diamonds, std::optional<TileShape> shape,
                             const Twins& twins) {
  const double x = diamonds(0, 0);
  const double y = diamonds(1, 0);
  // Isometric tiles are mostly twice as wide as high, and hexagons are regular or taller.
  const double hexagonal = 1 / (1 + std::exp(-15 * (y / x - 0.62)));
  std::vector<Tiling> tilings{{diamonds, {}, TileShape::isometric, std::max(1 - hexagonal, 1e-9)},
                              {x > y ? Steps(x, 0, y, 2 * y) : Steps(2 * x, x, 0, y), {}, TileShape::hex, hexagonal}};
  std::erase_if(tilings, [&](const Tiling& tiling) { return shape && tiling.shape != shape; });
  return place_best(pyramid, diamonds, tilings, twins);
}

}  // namespace mapsight::tiles
