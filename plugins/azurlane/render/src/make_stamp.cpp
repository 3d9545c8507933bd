#include <opencv2/imgproc.hpp>

#include "stamp.hpp"

namespace mapsight::render {
namespace {

constexpr int level_count = 5;
constexpr int coarsest = 1 << level_count;  // canvas px in a pixel of the last level; the canvas is twice the first
constexpr double blur_reach = 2.5;          // standard deviations

/// White text on black, stretched to `size`.
cv::Mat text_mask(const std::string& text, cv::Size size) {
  constexpr int font = cv::FONT_HERSHEY_SIMPLEX;
  constexpr double scale = 2;
  constexpr int weight = 9;                       // px: a bold face
  const std::string shown = text.substr(0, 200);  // more could not be read in any box
  int descent = 0;
  const cv::Size extent = cv::getTextSize(shown, font, scale, weight, &descent);
  cv::Mat mask = cv::Mat::zeros(extent.height + descent + 4 * weight, extent.width + 2 * weight, CV_8U);
  cv::putText(mask, shown, {weight, extent.height + 2 * weight}, font, scale, 255, weight);
  const cv::Rect ink = cv::boundingRect(mask);
  cv::Mat stretched;
  cv::resize(ink.empty() ? mask : mask(ink), stretched, size, 0, 0, cv::INTER_AREA);
  return stretched;
}

/// Paints through a mask onto premultiplied BGRA, with a colour that runs from `top` to `bottom`.
void paint(cv::Mat canvas, const cv::Mat& mask, const cv::Vec3f& top, const cv::Vec3f& bottom, double opacity) {
  const int strength = cvRound(256 * opacity);
  for (int y = 0; y < mask.rows; ++y) {
    const cv::Vec3b tone = top + (bottom - top) * ((y + 0.5) / mask.rows);
    const cv::Vec4b colour(tone[0], tone[1], tone[2], 255);
    const auto* cover = mask.ptr<uchar>(y);
    auto* row = canvas.ptr<cv::Vec4b>(y);
    for (int x = 0; x < mask.cols; ++x) {
      const int alpha = cover[x] * strength / 256;
      if (alpha == 255) row[x] = colour;
      if (alpha == 255 || alpha == 0) continue;
      for (int c = 0; c < 4; ++c) row[x][c] = (colour[c] * alpha + row[x][c] * (255 - alpha) + 127) / 255;
    }
  }
}

/// Paints a facet without smoothing its edges: halving the canvas does that, and leaves no cracks between facets.
void paint_facet(cv::Mat& canvas, const Pose& pose, const Facet& facet) {
  constexpr int fraction_bits = 4;
  const Figure& figure = *facet.figure;
  const cv::Rect2d bounds = pose(bounds_of({facet}));
  const cv::Rect area =
      cv::Rect(cvFloor(bounds.x), cvFloor(bounds.y), bounds.width + 3, bounds.height + 3) & cv::Rect({}, canvas.size());
  std::vector<cv::Point> points;
  points.reserve(facet.points.size());
  for (const cv::Point2d& point : facet.points) {
    points.emplace_back((pose.origin + point * pose.scale.x - cv::Point2d(area.tl())) * (1 << fraction_bits));
  }
  const int width = std::max(1, cvRound(figure.width * pose.scale.x));
  const auto lay = [&](const cv::Mat& mask, const Colour& top, const Colour& bottom, double light) {
    // Three box blurs of side 2 sigma come close to a Gaussian, at a cost that does not grow with sigma.
    const int side = 2 * cvRound(figure.blur * pose.scale.x) + 1;
    for (int pass = 0; pass < 3 && side > 1; ++pass) cv::blur(mask, mask, {side, side}, {-1, -1}, cv::BORDER_CONSTANT);
    paint(canvas(area), mask, bgr(top) * light, bgr(bottom) * light, figure.opacity);
  };

  cv::Mat inside = cv::Mat::zeros(area.size(), CV_8U);
  cv::Mat edge = inside.clone();
  const auto fill = [&] {
    if (figure.fill) lay(inside, *figure.fill, figure.fade.value_or(*figure.fill), facet.light);
  };
  if (figure.text.empty()) {
    cv::fillPoly(inside, std::vector<std::vector<cv::Point>>{points}, 255, cv::LINE_8, fraction_bits);
    fill();
    if (!figure.stroke) return;
    cv::polylines(edge, points, figure.line.empty(), 255, width, cv::LINE_8, fraction_bits);
    lay(edge, *figure.stroke, *figure.stroke, 1);
    return;
  }
  const cv::Rect fine = cv::boundingRect(points);
  const cv::Rect box =
      cv::Rect(fine.tl() / (1 << fraction_bits), fine.br() / (1 << fraction_bits)) & cv::Rect({}, area.size());
  if (box.empty()) return;
  text_mask(figure.text, box.size()).copyTo(inside(box));
  if (figure.stroke) {  // behind the letters, so that it does not thin them
    cv::dilate(inside, edge, cv::Mat::ones(width | 1, width | 1, CV_8U));
    lay(edge, *figure.stroke, *figure.stroke, 1);
  }
  fill();
}

}  // namespace

cv::Rect2d bounds_of(const std::vector<Facet>& facets) {
  cv::Rect2d bounds;
  for (const Facet& facet : facets) {
    constexpr double least = 1e-6;  // keeps a point's rectangle from counting as empty
    const Figure& figure = *facet.figure;
    const double margin = least + (figure.stroke ? figure.width / 2 : 0) + blur_reach * figure.blur;
    for (const cv::Point2d& p : facet.points) bounds |= cv::Rect2d(p.x - margin, p.y - margin, 2 * margin, 2 * margin);
  }
  return bounds;
}

Stamp make_stamp(const std::vector<Located<Figure>>& figures, const cv::Matx22d& plan, double density) {
  std::vector<Facet> facets;
  for (const Located<Figure>& figure : figures) {
    for (Facet& facet : facets_of(figure.value, plan)) facets.push_back(std::move(facet));
  }
  Stamp stamp{.bounds = bounds_of(facets)};
  if (facets.empty()) return stamp;

  // The canvas starts on a whole pixel of every level, so that a symmetric sprite stays symmetric in each.
  const double fine = 2 * density;
  const cv::Rect2d span = Pose{.scale = cv::Point2d(fine, fine) / coarsest}(stamp.bounds);
  const cv::Rect area(cv::Point(cvFloor(span.x), cvFloor(span.y)) * coarsest,
                      cv::Point(cvCeil(span.br().x), cvCeil(span.br().y)) * coarsest);
  stamp.extent = Pose{.scale = {1 / fine, 1 / fine}}(area);
  cv::Mat canvas = cv::Mat::zeros(area.size(), CV_8UC4);
  for (const Facet& facet : facets) paint_facet(canvas, {{-area.x - 0.5, -area.y - 0.5}, {fine, fine}}, facet);
  for (int level = 0; level < level_count; ++level) {
    cv::resize(canvas, stamp.levels.emplace_back(), canvas.size() / 2, 0, 0, cv::INTER_AREA);
    canvas = stamp.levels.back();
  }
  return stamp;
}

}  // namespace mapsight::render
