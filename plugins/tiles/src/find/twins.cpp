#include "find/twins.hpp"

#include <numeric>
#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

constexpr int twin_reach = 3;  // tiles
constexpr uchar unlike = 40;   // levels; a greater difference says no more
constexpr float same = 0.5;    // levels; nor does a smaller one
constexpr int tile_samples = twin_side * twin_side;

/// Lowers `nearest` at both ends of a shift, to the summed difference of the tiles that start there.
void compare_tiles(const Sheet& sheet, cv::Point shift, cv::Mat1s& nearest) {
  const cv::Rect here = staying(sheet, shift);
  if (here.width < twin_side || here.height < twin_side) return;
  const cv::Mat1b difference = colour_difference(sheet, here, here + shift);
  std::vector<short> columns(here.width);
  std::vector<short> sums(here.width);
  const int width = here.width;
  for (int y = 0; y < here.height; ++y) {
    uchar* row = difference.data + y * difference.step[0];
    const uchar* first_inside = sheet.inside[here.y + y] + here.x;
    const uchar* second_inside = sheet.inside[here.y + shift.y + y] + here.x + shift.x;
    short* column = columns.data();
    for (int x = 0; x < width; ++x) {
      row[x] = std::min<uchar>(row[x] | static_cast<uchar>(~(first_inside[x] & second_inside[x])), unlike);
      column[x] = static_cast<short>(column[x] + row[x]);
    }
    const int top = y - twin_side + 1;
    if (top < 0) continue;
    const int starts = width - twin_side + 1;
    short* sum = sums.data();
    for (int x = 0; x < starts; ++x)
      sum[x] = std::accumulate(column + x, column + x + twin_side, short{}, std::plus<short>{});
    for (const cv::Point& corner : {here.tl(), here.tl() + shift}) {
      short* least = nearest[corner.y + top] + corner.x;
      for (int x = 0; x < starts; ++x) least[x] = std::min(least[x], sum[x]);
    }
    const uchar* leaving = difference[top];
    for (int x = 0; x < width; ++x) column[x] = static_cast<short>(column[x] - leaving[x]);
  }
}

}  // namespace

cv::Mat1b colour_difference(const Sheet& sheet, const cv::Rect& first, const cv::Rect& second) {
  cv::Mat1b difference(first.size());
  const auto apart = [](uchar a, uchar b) { return static_cast<uchar>(std::max(a, b) - std::min(a, b)); };
  const auto halfway = [](uchar a, uchar b) { return static_cast<uchar>((a + b + 1) / 2); };
  for (int y = 0; y < first.height; ++y) {
    const auto rows = [&](const cv::Rect& part) {
      const auto& [blue, green, red] = sheet.colours;
      return std::array{blue[part.y + y] + part.x, green[part.y + y] + part.x, red[part.y + y] + part.x};
    };
    const auto a = rows(first);
    const auto b = rows(second);
    uchar* out = difference[y];
    for (int x = 0, end = first.width; x < end; ++x)
      out[x] = halfway(halfway(apart(a[0][x], b[0][x]), apart(a[2][x], b[2][x])), apart(a[1][x], b[1][x]));
  }
  return difference;
}

Twins find_twins(const Sheet& sheet) {
  cv::Mat1s nearest(sheet.inside.size(), unlike * tile_samples);
  for (int j = 0; j <= twin_reach; ++j) {
    for (int i = j == 0 ? 1 : -twin_reach; i <= twin_reach; ++i)
      compare_tiles(sheet, cv::Point(i, j) * twin_side, nearest);
  }
  cv::Mat1f cost;
  nearest.convertTo(cost, CV_32F, 1 / (tile_samples * same), 1);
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
