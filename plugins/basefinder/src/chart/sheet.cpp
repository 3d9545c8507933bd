#include "chart/sheet.hpp"

#include <array>
#include <opencv2/imgproc.hpp>

namespace mapsight::basefinder {
namespace {

// In pixels of the sheet. At this height, one unit of the canvas is one pixel.
constexpr int sheet_height = 720;
constexpr int widest_map = 1100;
constexpr int margin = 24;
constexpr int legend_width = 370;
constexpr int row_height = 24;
constexpr double key_width = 22;

cv::Size fitted(cv::Size map) {
  const double zoom = std::min(1.0 * widest_map / map.width, (sheet_height - 2.0 * margin) / map.height);
  return {std::max(1, cvRound(map.width * zoom)), std::max(1, cvRound(map.height * zoom))};
}

}  // namespace

Sheet::Sheet(const cv::Mat3b& map, const cv::Mat3b& art, cv::Point origin)
    : size_(fitted(art.empty() ? map.size() : art.size())),
      zoom_(1.0 * size_.width / map.cols, 1.0 * size_.height / map.rows),
      canvas_(cv::Mat3b(sheet_height, size_.width + 2 * margin + legend_width,
                        cv::Vec3b(ink::paper.blue, ink::paper.green, ink::paper.red))) {
  const cv::Rect area({margin, (sheet_height - size_.height) / 2}, size_);
  cv::Mat shown = canvas_.pixels()(area);
  cv::resize(map, shown, size_, 0, 0, cv::INTER_AREA);
  if (!art.empty()) {
    // The art loses most of its own colour, or green grass would make every territory green.
    constexpr double tint = 0.4;
    constexpr double saturation = 0.4;
    cv::Mat under;
    cv::Mat grey;
    cv::resize(art, under, size_, 0, 0, cv::INTER_AREA);
    cv::cvtColor(under, grey, cv::COLOR_BGR2GRAY);
    cv::cvtColor(grey, grey, cv::COLOR_GRAY2BGR);
    cv::addWeighted(under, saturation, grey, 1 - saturation, 0, under);
    cv::addWeighted(shown, tint, under, 1 - tint, 0, shown);
  }
  origin_ =
      cv::Point2d(area.tl()) + (zoom_ - cv::Point2d(1, 1)) / 2 - cv::Point2d(zoom_.x * origin.x, zoom_.y * origin.y);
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
