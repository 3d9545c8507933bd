#include "seams/find_seams.hpp"

#include <mapsight/refusal.hpp>
#include <opencv2/core.hpp>

#include "seams/seam_kernels.hpp"

namespace mapsight::lines {
namespace {

Strips allocate_strips(int along, int across, int thickness) {
  const int count = along / thickness;
  const cv::Mat_<std::int16_t> padded(count, across + 2 * Strips::margin);
  return {thickness, padded.colRange(Strips::margin, Strips::margin + across), cv::Mat1b(count, across),
          cv::Mat1b(count, across)};
}

void respond_in_strips(Strips& strips, bool light) {
  constexpr int softness = 3 * Strips::level_unit;  // a line this deep in calm water gives half the full response
  if (light) cv::subtract(255 * Strips::level_unit, strips.level, strips.level);
  const int length = strips.length();
  for (int strip = 0; strip < strips.count(); ++strip) {
    std::int16_t* level = strips.level[strip];
    std::fill_n(level - Strips::margin, Strips::margin, level[0]);
    std::fill_n(level + length, Strips::margin, level[length - 1]);
    respond_to_lines(level, length, softness, strips.response[strip], strips.clutter[strip]);
  }
}

/// Blanks the pixels `across` of every strip that has more than a quarter of its thickness within `along`.
void blank_strips(Strips& strips, cv::Range along, cv::Range across) {
  const int spare = strips.thickness / 4;
  const int last = std::min(strips.count(), (along.end + strips.thickness - 1 - spare) / strips.thickness);
  for (int strip = (along.start + spare) / strips.thickness; strip < last; ++strip) {
    std::fill_n(strips.response[strip] + across.start, across.size(), 0);
    std::fill_n(strips.clutter[strip] + across.start, across.size(), Strips::ignored);
  }
}

}  // namespace

Seams find_seams(const Image& grey, const Regions& ignore, const SeamOptions& options) {
  constexpr int least_side = 2 * block_width;
  const cv::Size largest(8192, 2048);  // a line's summed response then fits 16 bits
  const auto [width, height] = grey.pixels.size();
  if (grey.pixels.type() != CV_8UC1 || width > largest.width || height > largest.height) {
    throw Error("seams are found in a grey picture of at most 8192x2048; put preprocess.quick_grey before this stage");
  }
  if (std::min(width, height) < least_side) throw Refusal(causes::no_map, "the picture is too narrow to hold a grid");

  Seams seams{grey, options.convergence, allocate_strips(height, width, band_height),
              allocate_strips(width, height, block_width)};
  const cv::Mat pixels = grey.pixels.isContinuous() ? grey.pixels : grey.pixels.clone();
  const double k = options.convergence / height;
  for (int band = 0; band < seams.columns.count(); ++band) {
    const double y = seams.columns.middle(band) - (height - 1) / 2.0;
    sum_along_rays(pixels, band * band_height, k / (1 + k * y), seams.columns.level[band]);
  }
  sum_blocks(pixels, seams.rows.level);
  respond_in_strips(seams.columns, options.light);
  respond_in_strips(seams.rows, options.light);

  for (const Region& region : ignore.all) {
    const cv::Rect2d area(grey.placement.from_input(region.area.tl()), grey.placement.from_input(region.area.br()));
    const cv::Rect part = area & cv::Rect2d(0, 0, width, height);
    if (part.empty()) continue;
    const cv::Range xs(part.x, std::min(part.br().x, width));
    const cv::Range ys(part.y, std::min(part.br().y, height));
    blank_strips(seams.columns, ys, xs);
    constexpr int edge_reach = 4;  // px; a region's level edge would pass for a border
    blank_strips(seams.rows, xs, {std::max(0, ys.start - edge_reach), std::min(height, ys.end + edge_reach)});
  }
  return seams;
}

}  // namespace mapsight::lines
