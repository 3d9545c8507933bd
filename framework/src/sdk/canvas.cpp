#include <algorithm>
#include <mapsight/canvas.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight {
namespace {

constexpr int fraction_bits = 4;  // OpenCV draws at fixed-point places
constexpr double subpixels = 1U << fraction_bits;

cv::Point fixed(cv::Point2d point) {
  constexpr double far = 1e5;  // beyond any picture, and within what OpenCV's arithmetic holds
  return {cvRound(std::clamp(point.x, -far, far) * subpixels), cvRound(std::clamp(point.y, -far, far) * subpixels)};
}

cv::Scalar bgr(Rgb colour) { return cv::Scalar_<int>(colour.blue, colour.green, colour.red); }

int thickness(double pixels) { return std::clamp(cvRound(pixels), 1, 1000); }

constexpr int label_font = cv::FONT_HERSHEY_DUPLEX;
constexpr double least_label = 6;  // px high

/// The measures of a text whose capitals are `pixels` high.
struct Lettering {
  Lettering(const std::string& text, double pixels)
      : stroke(thickness(pixels / 12)),
        size(cv::getFontScaleFromHeight(label_font, cvRound(pixels), stroke)),
        extent(cv::getTextSize(text, label_font, size, stroke, nullptr)),
        plate(extent.width + pixels / 2, extent.height + pixels / 2) {}

  int stroke;
  double size;
  cv::Size extent;
  cv::Size2d plate;
};

}  // namespace

Canvas::Canvas(cv::Mat picture) : pixels_(std::move(picture)), scale_(pixels_.rows / 720.0) {}

void Canvas::line(cv::Point2d from, cv::Point2d to, Rgb colour, double width) {
  cv::line(pixels_, fixed(from), fixed(to), bgr(colour), thickness(width * scale_), cv::LINE_AA, fraction_bits);
}

void Canvas::outline(std::span<const cv::Point2d> polygon, Rgb colour, double width) {
  for (std::size_t i = 0; i < polygon.size(); ++i) line(polygon[i], polygon[(i + 1) % polygon.size()], colour, width);
}

void Canvas::fill(std::span<const cv::Point2d> convex_polygon, Rgb colour, double opacity) {
  const std::vector<cv::Point2f> points(convex_polygon.begin(), convex_polygon.end());
  if (points.empty()) return;
  const cv::Rect area = (cv::boundingRect(points) + cv::Size(1, 1)) & cv::Rect({}, pixels_.size());
  if (area.empty()) return;
  std::vector<cv::Point> inside;
  for (const cv::Point2d& point : convex_polygon) inside.push_back(fixed(point - cv::Point2d(area.tl())));
  cv::Mat painted = pixels_(area).clone();
  cv::fillConvexPoly(painted, inside, bgr(colour), cv::LINE_AA, fraction_bits);
  cv::addWeighted(painted, opacity, pixels_(area), 1 - opacity, 0, pixels_(area));
}

void Canvas::circle(cv::Point2d centre, double radius, Rgb colour, double width) {
  cv::circle(pixels_, fixed(centre), cvRound(radius * scale_ * subpixels), bgr(colour), thickness(width * scale_),
             cv::LINE_AA, fraction_bits);
}

void Canvas::disc(cv::Point2d centre, double radius, Rgb colour) {
  cv::circle(pixels_, fixed(centre), cvRound(radius * scale_ * subpixels), bgr(colour), cv::FILLED, cv::LINE_AA,
             fraction_bits);
}

void Canvas::label(cv::Point2d centre, const std::string& text, Rgb colour, double height) {
  const auto [stroke, size, extent, plate] = Lettering(text, std::max(height * scale_, least_label));
  const cv::Point2d half(plate.width / 2, plate.height / 2);
  const cv::Point2d across(half.x, -half.y);
  fill(std::array{centre - half, centre + across, centre + half, centre - across}, {12, 14, 20}, 0.8);
  const cv::Point origin = fixed(centre + cv::Point2d(-extent.width, extent.height - stroke) / 2) / subpixels;
  cv::putText(pixels_, text, origin, label_font, size, bgr(colour), stroke, cv::LINE_AA);
}

void Canvas::label_within(const cv::Rect2d& room, const std::string& text, Rgb colour, double height) {
  for (int pixels = cvRound(std::max(height * scale_, least_label)); pixels >= least_label; --pixels) {
    const cv::Size2d plate = Lettering(text, pixels).plate;
    if (plate.width > room.width || plate.height > room.height) continue;
    return label({room.x + plate.width / 2, room.br().y - plate.height / 2}, text, colour, pixels / scale_);
  }
}

}  // namespace mapsight
