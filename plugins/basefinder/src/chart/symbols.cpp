#include "chart/symbols.hpp"

#include <array>
#include <opencv2/imgproc.hpp>

namespace mapsight::basefinder {
namespace {

constexpr int font = cv::FONT_HERSHEY_SIMPLEX;
constexpr double font_size = 0.5;  // on a canvas 720 high

cv::Size text_extent(const Canvas& canvas, const std::string& text) {
  return cv::getTextSize(text, font, font_size * canvas.scale(), 1, nullptr);
}

}  // namespace

Rgb base_colour(std::size_t base) {
  // The first two are told apart under every common colour blindness. Past eight they repeat, and letters decide.
  constexpr std::array<Rgb, 8> colours{{{86, 160, 230},
                                        {236, 150, 64},
                                        {72, 184, 148},
                                        {190, 130, 210},
                                        {176, 190, 84},
                                        {226, 140, 160},
                                        {110, 206, 220},
                                        {190, 158, 124}}};
  return colours[base % colours.size()];
}

void draw_badge(Canvas& canvas, cv::Point2d centre, const std::string& text, Rgb colour) {
  constexpr double radius = 10;
  canvas.disc(centre, radius + 2, ink::paper);
  canvas.disc(centre, radius, colour);
  draw_text(canvas, centre - cv::Point2d(text_extent(canvas, text).width / 2.0 - 1, 0), text, ink::paper);
}

double draw_text(Canvas& canvas, cv::Point2d left, const std::string& text, Rgb colour) {
  const cv::Size extent = text_extent(canvas, text);
  cv::putText(canvas.pixels(), text, left + cv::Point2d(0, extent.height / 2.0 - 1), font, font_size * canvas.scale(),
              cv::Scalar(colour.blue, colour.green, colour.red), cvCeil(canvas.scale()), cv::LINE_AA);
  return extent.width;
}

}  // namespace mapsight::basefinder
