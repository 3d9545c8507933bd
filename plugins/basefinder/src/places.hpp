#pragma once

#include <mapsight/record.hpp>
#include <mapsight/types/image.hpp>

/// Pixels and colours as users give them, and the checks and messages that go with them.
namespace mapsight::basefinder {

using Place = std::array<int, 2>;   ///< x, y
using Colour = std::array<int, 3>;  ///< red, green, blue

/// The declarations of parameters that hold places and colours.
Spec place_spec(std::string help);
Spec colour_spec(std::string help);

cv::Point point_of(const Place& place);
std::optional<cv::Point> point_of(const std::optional<Place>& place);
cv::Vec3b bgr_of(const Colour& colour);

/// The pixels of a colour or grey image, in colour.
cv::Mat3b bgr_of(const Image& image);

/// An image with other pixels. It keeps the alpha unless that is all opaque, when it would only slow the saving.
Image repainted(const Image& image, const cv::Mat3b& pixels);

/// "[12, 34]", as it would be typed.
std::string bracketed(cv::Point pixel);
/// A colour as it would be typed: "[255, 128, 0]", with red first.
std::string bracketed_rgb(const cv::Vec3b& bgr);
/// "640x480".
std::string dimensions(cv::Size size);

/// Why a pixel is not open, calling it `what`; empty if it is.
std::string fault_of_pixel(const cv::Mat1b& open, cv::Point pixel, const std::string& what, cv::Point origin = {});

/// These throw Error, calling the pixel `what`: "the start". The picture's first pixel is at `origin`.
cv::Point require_start(const std::optional<Place>& start);
void require_inside(cv::Size size, cv::Point pixel, const std::string& what, cv::Point origin = {});
void require_open(const cv::Mat1b& open, cv::Point pixel, const std::string& what, cv::Point origin = {});

}  // namespace mapsight::basefinder
