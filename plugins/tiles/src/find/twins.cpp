#include "find/twins.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

constexpr int twin_reach = 3;  // tiles
constexpr uchar unlike = 31;   // levels; a greater difference says no more, and eight of these fit in a byte
constexpr float same = 0.5;    // levels; nor does a smaller one
constexpr int tile_samples = twin_side * twin_side;

uchar colour_distance(const std::array<const uchar*, 3>& a, const std::array<const uchar*, 3>& b, int i) {
  const auto apart = [](uchar first, uchar second) {
    return static_cast<uchar>(std::max(first, second) - std::min(first, second));
  };
  const auto halfway = [](uchar first, uchar second) { return static_cast<uchar>((first + second + 1) / 2); };
  return halfway(halfway(apart(a[0][i], b[0][i]), apart(a[2][i], b[2][i])), apart(a[1][i], b[1][i]));
}

std::array<const uchar*, 3> colours_at(const Sheet& sheet, cv::Point sample) {
  const auto& [blue, green, red] = sheet.colours;
  return {blue[sample.y] + sample.x, green[sample.y] + sample.x, red[sample.y] + sample.x};
}

/// Adds to each of `count` values the one `gap` further on.
template <class From, class To>
void add_pairs(const From* from, int gap, int count, To* __restrict to) {
  for (int i = 0; i < count; ++i) to[i] = static_cast<To>(from[i] + from[i + gap]);
}

/// For each sample, the least summed difference of the tile that starts there from one near it. The sheet is taken as
/// one long row, which is faster. A shift that wraps round only offers a poor twin.
cv::Mat1s nearest_twins(const Sheet& sheet) {
  const int width = sheet.inside.cols;
  const auto total = static_cast<int>(sheet.inside.total());
  cv::Mat1s nearest(sheet.inside.size(), unlike * tile_samples);
  cv::Mat1b bytes(2, total);
  cv::Mat1s words(2, total);
  constexpr int across = 2 * twin_reach + 1;
  for (int k = twin_reach + 1; k < across * (twin_reach + 1); ++k) {
    const int shift = twin_side * (k / across * width + k % across - twin_reach);
    const int count = total - shift;
    const int starts = count - (twin_side - 1) * (width + 1);
    if (shift <= 0 || starts <= 0) continue;
    const auto here = colours_at(sheet, {});
    const auto there = colours_at(sheet, {shift % width, shift / width});
    const uchar* inside = sheet.inside.data;
    uchar* difference = bytes[0];
    for (int i = 0; i < count; ++i) difference[i] = colour_distance(here, there, i);
    for (int i = 0; i < count; ++i)
      difference[i] = std::min<uchar>(difference[i] | static_cast<uchar>(~(inside[i] & inside[i + shift])), unlike);
    add_pairs(bytes[0], 1, count - 1, bytes[1]);
    add_pairs(bytes[1], 2, count - 3, bytes[0]);
    add_pairs(bytes[0], 4, count - 7, bytes[1]);
    add_pairs(bytes[1], width, count - 7 - width, words[0]);
    add_pairs(words[0], 2 * width, count - 7 - 3 * width, words[1]);
    const short* upper = words[1];
    const short* lower = &words(1, 4 * width);
    for (short* least : {nearest[0], nearest[0] + shift}) {
      for (int i = 0; i < starts; ++i) least[i] = std::min(least[i], static_cast<short>(upper[i] + lower[i]));
    }
  }
  return nearest;
}

}  // namespace

cv::Mat1b colour_difference(const Sheet& sheet, const cv::Rect& first, const cv::Rect& second) {
  cv::Mat1b difference(first.size());
  for (int y = 0; y < first.height; ++y) {
    const auto a = colours_at(sheet, first.tl() + cv::Point(0, y));
    const auto b = colours_at(sheet, second.tl() + cv::Point(0, y));
    uchar* out = difference[y];
    for (int x = 0, end = first.width; x < end; ++x) out[x] = colour_distance(a, b, x);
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
