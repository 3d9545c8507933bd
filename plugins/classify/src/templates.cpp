#include "templates.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace mapsight::classify {
namespace {

/// The standard deviation, in levels, that some primary must reach. Water with its seams has less.
constexpr double least_deviation = 10;

cv::Size whole_pixels(double width, double height) {
  return {std::max(1, cvRound(width)), std::max(1, cvRound(height))};
}

cv::Size size_at(const Box& box, double resolution) {
  return whole_pixels((box.x[1] - box.x[0]) * resolution, (box.y[1] - box.y[0]) * resolution);
}

cv::Mat as_compared(const cv::Mat& picture, const Detail& detail) {
  if (!detail.grey) return picture;
  const cv::Mat3b colours = picture;
  cv::Mat1b lightness(picture.size());
  std::transform(colours.begin(), colours.end(), lightness.begin(), [](const cv::Vec3b& colour) {
    const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
    return (least + most) / 2;
  });
  return lightness;
}

}  // namespace

bool is_featureless(const cv::Mat& picture) {
  cv::Scalar mean;
  cv::Scalar deviation;
  cv::meanStdDev(picture, mean, deviation);
  return std::max({deviation[0], deviation[1], deviation[2]}) < least_deviation;
}

cv::Mat cut_template(const Cells& cells, const Cell& cell, const Box& box) {
  return cells.crop(cell, box, size_at(box, template_resolution));
}

cv::Mat reduce_template(const cv::Mat& picture, double scale, const Detail& detail) {
  const double factor = scale * detail.resolution / template_resolution;
  cv::Mat reduced;
  cv::resize(picture, reduced, whole_pixels(picture.cols * factor, picture.rows * factor), 0, 0, cv::INTER_AREA);
  return as_compared(reduced, detail);
}

cv::Size window_size(const Box& search, const Detail& detail) { return size_at(search, detail.resolution); }

TemplateMatch match_templates(const Cells& cells, const Cell& cell, const Box& search,
                              std::span<const Template> templates, const Detail& detail) {
  if (templates.empty()) return {};
  const cv::Mat window = as_compared(cells.crop(cell, search, window_size(search, detail)), detail);
  TemplateMatch best;
  if (is_featureless(window)) return best;
  const cv::Rect2d searched = cell.locate(search);
  const double to_input = searched.width / window.cols;
  cv::Mat scores;
  for (const Template& one : templates) {
    cv::matchTemplate(window, one.pixels, scores, cv::TM_CCOEFF_NORMED);
    double score = 0;
    cv::Point corner;
    cv::minMaxLoc(scores, nullptr, &score, nullptr, &corner);
    if (score > best.score) {
      best = {one.name,
              std::min(score, 1.0),
              {searched.tl() + cv::Point2d{corner} * to_input, cv::Size2d{one.pixels.size()} * to_input}};
    }
  }
  return best;
}

}  // namespace mapsight::classify
