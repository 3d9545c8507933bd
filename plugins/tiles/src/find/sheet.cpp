#include "find/sheet.hpp"

#include <opencv2/imgproc.hpp>

#include "shrunk.hpp"

namespace mapsight::tiles {

cv::Mat1f Sheet::fold(const cv::Mat1f& values, const cv::Mat1b& mask) const {
  cv::Mat1f sums = cv::Mat1f::zeros(side, values.cols);
  cv::Mat1f counts = cv::Mat1f::zeros(side, values.cols);
  for (int y = 0; y < values.rows; ++y) {
    const float* value = values[y];
    const uchar* taken = mask[y];
    float* sum = sums[y % side];
    float* count = counts[y % side];
    for (int x = 0, end = values.cols; x < end; ++x) {
      const auto weight = static_cast<float>(taken[x] & 1U);
      sum[x] += weight * value[x];
      count[x] += weight;
    }
  }
  const auto across_tiles = [&](const cv::Mat1f& strip) {
    cv::Mat1f total = cv::Mat1f::zeros(side, side);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < strip.cols; x += side)
        std::transform(total[y], total[y] + side, strip[y] + x, total[y], std::plus{});
    }
    return total;
  };
  return across_tiles(sums) / (across_tiles(counts) + 1e-3);
}

Sheet Pyramid::sheet(const Steps& steps, int side, cv::Point2d corner, int most_tiles) {
  std::size_t level = 0;
  double scale = 1;
  for (; pitch_of(steps) * scale >= 1.5 * side && std::min(levels_[level].rows, levels_[level].cols) > 1; scale /= 2) {
    if (++level == levels_.size()) levels_.emplace_back(shrunk(levels_.back(), 2));
  }
  const cv::Mat3b& source = levels_[level];

  const Steps to_tiles = steps.inv();
  const cv::Point2d middle = to_tiles * (cv::Point2d(size().width - 1, size().height - 1) / 2 - corner);
  const auto span = [&](int axis, double centre) {
    const double extent = std::abs(to_tiles(axis, 0)) * size().width + std::abs(to_tiles(axis, 1)) * size().height;
    const double half = std::min<double>(extent, most_tiles) / 2;
    const int start = cvFloor(centre - half + 0.01);
    return cv::Range(start, std::max(start + 1, cvCeil(centre + half - 0.01)));
  };
  const cv::Range columns = span(0, middle.x);
  const cv::Range rows = span(1, middle.y);

  Sheet sheet{.side = side, .steps = steps};
  sheet.first = corner + steps * cv::Point2d(columns.start + 0.5 / side, rows.start + 0.5 / side);
  const Steps stride = steps * (scale / side);
  const cv::Point2d start = (sheet.first + cv::Point2d(0.5, 0.5)) * scale - cv::Point2d(0.5, 0.5);
  const cv::Matx23d to_source(stride(0, 0), stride(0, 1), start.x, stride(1, 0), stride(1, 1), start.y);
  const cv::Size samples(columns.size() * side, rows.size() * side);
  cv::Mat3b warped;
  cv::warpAffine(source, warped, to_source, samples, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  if (brightening_ > 1) warped *= brightening_;
  cv::split(warped, sheet.colours.data());

  std::vector<cv::Point> outline;
  for (const cv::Point& end : {cv::Point(), {size().width, 0}, cv::Point(size()), {0, size().height}}) {
    const cv::Point2d sample = to_tiles * (cv::Point2d(end.x - 0.5, end.y - 0.5) - sheet.first) * side;
    outline.emplace_back(cvRound(sample.x), cvRound(sample.y));
  }
  sheet.inside = cv::Mat1b::zeros(samples);
  cv::fillConvexPoly(sheet.inside, outline, 255);
  return sheet;
}

}  // namespace mapsight::tiles
