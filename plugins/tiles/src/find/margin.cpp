#include "find/margin.hpp"

#include <opencv2/imgproc.hpp>

#include "find/twins.hpp"
#include "shrunk.hpp"

namespace mapsight::tiles {
namespace {

/// For each tile, the mean difference of its samples from those `shift` away. It is 255 where those are off the sheet.
cv::Mat1b change_by_tile(const Sheet& sheet, cv::Point shift) {
  cv::Mat1b samples(sheet.inside.size(), 255);
  if (const cv::Rect here = staying(sheet, shift); !here.empty())
    colour_difference(sheet, here, here + shift).copyTo(samples(here));
  return shrunk(samples, sheet.side);
}

/// The tiles that have detail both ways, which a frame has not, and a close twin.
cv::Mat1b repeated_tiles(const Sheet& sheet) {
  constexpr int reach = 3;
  constexpr double least_detail = 5;  // levels
  const cv::Mat detail = cv::min(change_by_tile(sheet, {1, 0}), change_by_tile(sheet, {0, 1}));
  const cv::Rect all({}, detail.size());
  cv::Mat nearest(all.size(), CV_8U, 255);
  for (int j = 0; j <= reach; ++j) {
    for (int i = j == 0 ? 1 : -reach; i <= reach; ++i) {
      const cv::Rect here = all & (all - cv::Point(i, j));
      if (here.empty()) continue;
      const cv::Mat change = change_by_tile(sheet, cv::Point(i, j) * sheet.side)(here);
      for (const cv::Rect& end : {here, here + cv::Point(i, j)}) {
        cv::Mat part = nearest(end);
        cv::min(part, change, part);
      }
    }
  }
  return (detail >= least_detail) & (nearest < 0.4 * detail) & (shrunk(sheet.inside, sheet.side) == 255);
}

/// The colour of a strip of samples, if it is in the picture and has only one.
std::optional<cv::Vec3d> plain_colour(const Sheet& sheet, const cv::Rect& strip) {
  constexpr double most_deviation = 6;  // levels
  if ((strip & cv::Rect({}, sheet.inside.size())) != strip || cv::countNonZero(sheet.inside(strip)) < strip.area())
    return {};
  cv::Vec3d colour;
  for (int channel = 0; channel < 3; ++channel) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(sheet.colours.at(channel)(strip), mean, deviation);
    if (deviation[0] > most_deviation) return {};
    colour[channel] = mean[0];
  }
  return colour;
}

bool has_margin(const Sheet& sheet, const cv::Rect& tiles) {
  constexpr int out = 2;  // samples from the tiles, which is clear of their own edges
  constexpr double most_difference = 20;
  const cv::Rect box(tiles.tl() * sheet.side, tiles.br() * sheet.side);
  const auto left = plain_colour(sheet, {box.x - out, box.y, 1, box.height});
  const std::array others{cv::Rect(box.br().x + out - 1, box.y, 1, box.height),
                          cv::Rect(box.x, box.y - out, box.width, 1),
                          cv::Rect(box.x, box.br().y + out - 1, box.width, 1)};
  return left && std::ranges::all_of(others, [&](const cv::Rect& strip) {
           const auto colour = plain_colour(sheet, strip);
           return colour && cv::norm(*colour - *left) < most_difference;
         });
}

}  // namespace

std::optional<cv::Rect> board_in_margin(const cv::Mat3b& picture, const Tiling& tiling) {
  constexpr int least_side = 4;  // tiles
  constexpr int most_tiles = 64;
  if (tiling.shape != TileShape::square) return {};
  const Sheet sheet = Pyramid(picture).sheet(tiling.steps, twin_side, tiling.centre({-0.5, -0.5}), most_tiles);
  const cv::Mat1b repeated = repeated_tiles(sheet);
  cv::Mat1i groups;
  cv::Mat1i measures;
  cv::Mat centroids;
  const int count = cv::connectedComponentsWithStats(repeated, groups, measures, centroids);
  for (int group = 1; group < count; ++group) {
    const cv::Rect tiles(measures(group, cv::CC_STAT_LEFT), measures(group, cv::CC_STAT_TOP),
                         measures(group, cv::CC_STAT_WIDTH), measures(group, cv::CC_STAT_HEIGHT));
    const int members = measures(group, cv::CC_STAT_AREA);
    const bool most_of_both = 2 * members > tiles.area() && members > 0.8 * cv::countNonZero(repeated);
    if (!most_of_both || std::min(tiles.width, tiles.height) < least_side || !has_margin(sheet, tiles)) continue;
    const double middle = (sheet.side - 1) / 2.0;
    return tiles + cv::Point(tiling.steps.inv() * (sheet.pixel({middle, middle}) - tiling.origin));
  }
  return {};
}

}  // namespace mapsight::tiles
