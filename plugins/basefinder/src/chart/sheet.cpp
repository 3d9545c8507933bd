#include "chart/sheet.hpp"

#include <array>
#include <opencv2/imgproc.hpp>

namespace mapsight::basefinder {
namespace {

// In pixels of the sheet. At this height, one unit of the canvas is one pixel.
constexpr int sheet_height = 720;
constexpr int widest_map = 1100;
constexpr int margin = 24;
constexpr int legend_width = 300;
constexpr int row_height = 24;
constexpr double key_width = 22;

double zoom_for(cv::Size map) {
  return std::min(1.0 * widest_map / map.width, (sheet_height - 2.0 * margin) / map.height);
}

cv::Size zoomed(cv::Size map, double zoom) {
  return {std::max(1, cvRound(map.width * zoom)), std::max(1, cvRound(map.height * zoom))};
}

}  // namespace

Sheet::Sheet(const cv::Mat3b& map)
    : zoom_(zoom_for(map.size())),
      canvas_(cv::Mat3b(sheet_height, zoomed(map.size(), zoom_).width + 2 * margin + legend_width,
                        cv::Vec3b(ink::paper.blue, ink::paper.green, ink::paper.red))) {
  const cv::Size size = zoomed(map.size(), zoom_);
  const cv::Rect area({margin, (sheet_height - size.height) / 2}, size);
  cv::resize(map, canvas_.pixels()(area), size, 0, 0, cv::INTER_AREA);
  origin_ = cv::Point2d(area.tl()) + cv::Point2d(zoom_ - 1, zoom_ - 1) / 2;
  legend_ = cv::Point2d(area.br().x + margin, margin);
}

void Sheet::heading(const std::string& text) {
  if (legend_.y > margin) legend_.y += row_height / 2.0;
  const cv::Point2d left = next_row();
  const double width = draw_text(canvas_, left, text, ink::faint_text);
  canvas_.line(left + cv::Point2d(width + margin / 2.0, 0), left + cv::Point2d(legend_width - margin, 0), ink::wall);
}

void Sheet::note(const std::string& text) { draw_text(canvas_, next_row(), text, ink::text); }

void Sheet::entry(Key key, Rgb colour, const std::string& text, const std::string& badge) {
  const cv::Point2d left = next_row();
  const cv::Point2d right = left + cv::Point2d(key_width, 0);
  const cv::Point2d up(0, -key_width / 3);
  if (key == Key::area) canvas_.fill(std::array{left + up, right + up, right - up, left - up}, colour);
  if (key == Key::line) canvas_.line(left, right, colour, 2);
  if (key == Key::badge) draw_badge(canvas_, (left + right) / 2, badge, colour);
  draw_text(canvas_, right + cv::Point2d(key_width / 2, 0), text, ink::text);
}

int Sheet::rows_left() const { return cvFloor((sheet_height - margin / 2.0 - legend_.y) / row_height); }

cv::Point2d Sheet::next_row() {
  legend_.y += row_height;
  return legend_ - cv::Point2d(0, row_height / 2.0);
}

}  // namespace mapsight::basefinder
