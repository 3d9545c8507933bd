#include "settle_tilings.hpp"

#include "model.hpp"

namespace mapsight::trained {
namespace {

using tiles::Tiling;

/// Tiles from the middle of the area, where HUDs are not. Plain ones look right at any origin, so the busier half is
/// taken.
std::vector<cv::Point> telling_tiles(const cv::Mat3b& picture, const cv::Rect& area, const Tiling& tiling) {
  constexpr int side = 7;
  constexpr double span = 0.7;
  const int reach = cvCeil(0.6 * tiles::pitch_of(tiling.steps));
  std::vector<std::pair<double, cv::Point>> found;
  for (int k = 0; k < side * side; ++k) {
    const cv::Point2d share =
        cv::Point2d(0.5, 0.5) + cv::Point2d(cv::Point(k % side - side / 2, k / side - side / 2)) * (span / side);
    const cv::Point tile = tiling.steps.inv() *
                           (cv::Point2d(area.x + share.x * area.width, area.y + share.y * area.height) - tiling.origin);
    const cv::Rect round =
        cv::Rect(cv::Point(tiling.centre(tile)) - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) & area;
    if (round.empty() || std::ranges::count(found, tile, &std::pair<double, cv::Point>::second) > 0) continue;
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(picture(round), mean, deviation);
    found.emplace_back(cv::norm(deviation), tile);
  }
  std::ranges::stable_sort(found, std::greater{}, &std::pair<double, cv::Point>::first);
  std::vector<cv::Point> busier((found.size() + 1) / 2);
  for (std::size_t i = 0; i < busier.size(); ++i) busier[i] = found[i].second;
  return busier;
}

struct Familiarity {
  double nearness = 0;  ///< to the prototypes, from 0 to 1
  double named = 0;     ///< the share of the tiles that get a code
};

class TilingTrial {
 public:
  TilingTrial(const Classifier& classifier, const cv::Mat3b& picture, const cv::Rect& area, const Tiling& tiling)
      : classifier_(classifier), picture_(picture), tiling_(tiling), tiles_(telling_tiles(picture, area, tiling)) {}

  /// With the origin moved by `offset` tiles, on one tile in `stride`.
  [[nodiscard]] Familiarity at(cv::Point2d offset, std::size_t stride = 1) const {
    const double half_width = std::hypot(tiling_.steps(0, 0), tiling_.steps(1, 0)) / 2;
    Familiarity sum;
    double count = 1e-9;
    for (std::size_t i = 0; i < tiles_.size(); i += stride) {
      const Response response =
          classifier_.respond({picture_, tiling_.centre(cv::Point2d(tiles_[i]) + offset), half_width}, HUGE_VAL);
      const double probability = classifier_.calibration.probabilities(response).maxCoeff();
      sum.nearness +=
          (1 + probability) / 2 * std::max(0.0, 1 - response.distance / (1.5 * classifier_.calibration.radius));
      sum.named += probability >= even_odds ? 1 : 0;
      ++count;
    }
    return {sum.nearness / count, sum.named / count};
  }

  /// Within an eighth of a tile, unless `anywhere`.
  [[nodiscard]] cv::Point2d best_offset(bool anywhere) const {
    constexpr int side = 6;
    cv::Point2d best;
    double highest = -1;
    const auto consider = [&](cv::Point2d offset, std::size_t stride) {
      if (const double nearness = at(offset, stride).nearness; nearness > highest)
        std::tie(highest, best) = std::pair(nearness, offset);
    };
    for (int k = 0; anywhere && k < side * side; ++k)
      consider(cv::Point2d(cv::Point(k % side - side / 2, k / side - side / 2)) / side, 2);
    highest = at(best).nearness;
    for (const double step : {0.5 / side, 0.25 / side, 0.125 / side}) {
      for (const cv::Point2d& way : {cv::Point2d(step, 0), cv::Point2d(0, step)}) {
        const cv::Point2d from = best;
        consider(from + way, 1);
        consider(from - way, 1);
      }
    }
    return best;
  }

 private:
  const Classifier& classifier_;
  const cv::Mat3b& picture_;
  const Tiling& tiling_;
  std::vector<cv::Point> tiles_;
};

}  // namespace

tiles::Tilings settle_tilings(const Classifier& classifier, const cv::Mat3b& picture, tiles::Tilings tilings) {
  constexpr double clear_gain = 0.04;  // an origin stays unless another is clearly better, so that labels go on fitting
  constexpr double least_named = 0.4;
  constexpr double well_named = 0.9;
  if (tilings.origin_known && tilings.all.size() == 1 && tilings.all.front().probability == 1) return tilings;
  std::optional<Tiling> best;
  double highest = 0;
  for (const Tiling& tiling : tilings.all) {
    const TilingTrial trial(classifier, picture, tilings.area, tiling);
    Familiarity familiarity = trial.at({});
    cv::Point2d offset;
    if (!tilings.origin_known) {
      const cv::Point2d other =
          trial.best_offset(familiarity.named < well_named || tiling.origin_probability < well_named);
      if (const Familiarity there = trial.at(other); there.nearness > familiarity.nearness + clear_gain)
        std::tie(familiarity, offset) = std::pair(there, other);
    }
    if (familiarity.named < least_named || familiarity.nearness <= highest) continue;
    highest = familiarity.nearness + clear_gain;
    best = {tiling.steps, tiling.centre(offset), tiling.shape};
  }
  if (best) tilings.all = {*best};
  return tilings;
}

}  // namespace mapsight::trained
