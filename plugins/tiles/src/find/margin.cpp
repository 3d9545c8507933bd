#include "find/margin.hpp"

#include <opencv2/imgproc.hpp>

#include "find/twins.hpp"
#include "shrunk.hpp"

namespace mapsight::tiles {
namespace {

constexpr double alike = 20;  // levels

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

cv::Rect samples_of(const Sheet& sheet, const cv::Rect& tiles) {
  return {tiles.tl() * sheet.side, tiles.br() * sheet.side};
}

cv::Rect grown(const cv::Rect& box) { return box + cv::Size(2, 2) - cv::Point(1, 1); }

/// The share of the samples under a mask that have about this colour.
double share_like(const Sheet& sheet, const cv::Mat1b& mask, const cv::Vec3d& colour, double most_difference = alike) {
  cv::Mat1b like = mask.clone();
  for (int channel = 0; channel < 3; ++channel) {
    cv::Mat1b difference;
    cv::absdiff(sheet.colours.at(channel), colour[channel], difference);
    like &= difference <= most_difference;
  }
  return cv::countNonZero(like) / (cv::countNonZero(mask) + 1e-9);
}

cv::Vec3d mean_colour(const Sheet& sheet, const cv::Mat1b& mask) {
  const auto& [blue, green, red] = sheet.colours;
  return {cv::mean(blue, mask)[0], cv::mean(green, mask)[0], cv::mean(red, mask)[0]};
}

/// The greatest standard deviation of a channel, in a block of tiles.
double contrast_of(const Sheet& sheet, const cv::Rect& tiles) {
  double most = 0;
  for (const cv::Mat1b& channel : sheet.colours) {
    cv::Scalar deviation;
    cv::meanStdDev(channel(samples_of(sheet, tiles)), cv::noArray(), deviation);
    most = std::max(most, deviation[0]);
  }
  return most;
}

/// Whether nothing at all is drawn round a block of tiles.
bool is_in_void(const Sheet& sheet, const cv::Rect& tiles) {
  cv::Mat1b outside = sheet.inside.clone();
  outside(grown(samples_of(sheet, tiles))) = 0;
  return share_like(sheet, outside, mean_colour(sheet, outside)) > 0.9995;
}

/// Whether the tiles are mixed pieces, on a ground that has ended one tile further out. A roof or a wood is not mixed.
bool is_on_backdrop(const Sheet& sheet, const cv::Rect& tiles) {
  constexpr int least_change = 10;  // levels
  if (2 * cv::countNonZero(change_by_tile(sheet, {sheet.side, 0})(tiles) > least_change) < tiles.area()) return false;
  cv::Mat1b corners = cv::Mat1b::zeros(sheet.inside.size());
  for (int k = 0; k < tiles.area(); ++k)
    corners((tiles.tl() + cv::Point(k % tiles.width, k / tiles.width)) * sheet.side) = 255;
  const cv::Vec3d ground = mean_colour(sheet, corners);
  const cv::Rect ring = samples_of(sheet, grown(tiles));
  const auto has_ended = [&](const cv::Rect& side) {
    cv::Mat1b mask = cv::Mat1b::zeros(sheet.inside.size());
    sheet.inside(side).copyTo(mask(side));
    return share_like(sheet, mask, ground) < 0.5;
  };
  const std::array<cv::Rect, 4> sides{{{ring.x, ring.y, ring.width, 1},
                                       {ring.x, ring.y, 1, ring.height},
                                       {ring.x, ring.br().y - 1, ring.width, 1},
                                       {ring.br().x - 1, ring.y, 1, ring.height}}};
  const auto is_in_sight = [&](const cv::Rect& side) { return cv::countNonZero(sheet.inside(side)) > 0; };
  const double plain = std::min(alike, contrast_of(sheet, tiles) / 2);  // or anything dark would be a plain ground
  return std::ranges::count_if(sides, is_in_sight) > 1 && share_like(sheet, corners, ground, plain) > 0.7 &&
         std::ranges::all_of(sides, has_ended);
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
    const bool most_of_both = members > 0.7 * tiles.area() && members > 0.9 * cv::countNonZero(repeated);
    const bool enclosed = (grown(tiles) & cv::Rect({}, repeated.size())) == grown(tiles);
    if (!most_of_both || !enclosed || std::min(tiles.width, tiles.height) < least_side) continue;
    if (!is_in_void(sheet, tiles) && !is_on_backdrop(sheet, tiles)) continue;
    const double middle = (sheet.side - 1) / 2.0;
    return tiles + cv::Point(tiling.steps.inv() * (sheet.pixel({middle, middle}) - tiling.origin));
  }
  return {};
}

}  // namespace mapsight::tiles
