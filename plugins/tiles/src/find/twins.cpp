#include "find/twins.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

constexpr int twin_reach = 3;  // tiles
constexpr float same = 0.5;    // levels; a smaller difference says no more
constexpr int tile_samples = twin_side * twin_side;

Planes colours_at(const Sheet& sheet, cv::Point sample) {
  const auto& [blue, green, red] = sheet.colours;
  return {blue[sample.y] + sample.x, green[sample.y] + sample.x, red[sample.y] + sample.x};
}

/// For each sample, the least summed difference of the tile that starts there from one near it. A shift that wraps
/// round the sheet's side only offers a poor twin.
cv::Mat1s nearest_twins(const Sheet& sheet) {
  const int width = sheet.inside.cols;
  const auto total = static_cast<int>(sheet.inside.total());
  cv::Mat1s nearest(sheet.inside.size(), twin_mismatch * tile_samples);
  cv::Mat1b bytes(2, total);
  cv::Mat1s words(2, total);
  constexpr int across = 2 * twin_reach + 1;
  for (int k = twin_reach + 1; k < across * (twin_reach + 1); ++k) {
    const int shift = twin_side * (k / across * width + k % across - twin_reach);
    lower_to_twins(colours_at(sheet, {}), sheet.inside.data, width, total, shift, bytes[0], words[0], nearest[0]);
  }
  return nearest;
}

}  // namespace

cv::Mat1b colour_difference(const Sheet& sheet, const cv::Rect& first, const cv::Rect& second) {
  cv::Mat1b difference(first.size());
  for (int y = 0; y < first.height; ++y) {
    const cv::Point down(0, y);
    difference_row(colours_at(sheet, first.tl() + down), colours_at(sheet, second.tl() + down), first.width,
                   difference[y]);
  }
  return difference;
}

Twins find_twins(const Sheet& sheet) {
  cv::Mat1f cost;
  nearest_twins(sheet).convertTo(cost, CV_32F, 1 / (tile_samples * same), 1);
  cv::log(cost, cost);
  cv::Mat1b whole;  // where a tile that starts there is all in the picture
  cv::erode(sheet.inside, whole, cv::Mat1b::ones(twin_side, twin_side), {0, 0}, 1, cv::BORDER_CONSTANT, 0);

  // Each start is set against those round it, since the starts do not all cover the same part of the picture.
  cv::Mat1f weight;
  whole.convertTo(weight, CV_32F, 1.0 / 255);
  cv::Mat1f around = cost.mul(weight);
  const cv::Matx<float, twin_side + 1, 1> period(1, 2, 2, 2, 2, 2, 2, 2, 1);
  for (cv::Mat1f* map : {&around, &weight})
    cv::sepFilter2D(*map, *map, -1, period, period, {-1, -1}, 0, cv::BORDER_CONSTANT);
  const cv::Mat1f gains = around / (weight + 1e-3) - cost;

  const cv::Mat1f by_start = sheet.fold(gains, whole);
  Twins twins{by_start / (cv::mean(cost, whole)[0] + 1e-3)};
  cv::Point best;
  cv::minMaxLoc(by_start, nullptr, &twins.gain, nullptr, &best);
  const double tiles = static_cast<double>(cv::countNonZero(whole)) / tile_samples;
  const double variance = sheet.fold(gains.mul(gains), whole)(best) - twins.gain * twins.gain;
  const double floor = 1e-4 + 4 * twins.gain * twins.gain / (tiles + 1);  // a few tiles may agree by chance
  twins.significance = twins.gain * std::sqrt(tiles / (std::max(variance, 0.0) + floor));
  return twins;
}

}  // namespace mapsight::tiles
