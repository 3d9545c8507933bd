#include "pictures/screencap.hpp"

#include <algorithm>
#include <array>
#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>
#include <span>

namespace mapsight {
namespace {

struct AndroidFormat {
  int bytes;  ///< to a pixel
  cv::ColorConversionCodes to_bgr;
};

/// Android's pixel formats 1 to 5: RGBA_8888, RGBX_8888, RGB_888, RGB_565 and BGRA_8888.
constexpr std::array<AndroidFormat, 5> android_formats{{{4, cv::COLOR_RGBA2BGR},
                                                        {4, cv::COLOR_RGBA2BGR},
                                                        {3, cv::COLOR_RGB2BGR},
                                                        {2, cv::COLOR_BGR5652BGR},
                                                        {4, cv::COLOR_BGRA2BGR}}};

/// Display P3 has sRGB's white and transfer curve, so the two differ by a matrix in linear light.
void display_p3_to_srgb(cv::Mat3b pixels) {
  constexpr int linear_levels = 16384;
  static const auto tables = [] {
    std::pair<std::array<float, 256>, std::array<uchar, linear_levels>> made{};
    for (int level = 0; level < 256; ++level) {
      const double share = level / 255.0;
      made.first.at(level) =
          (linear_levels - 1) * (share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4));
    }
    for (int level = 0; level < linear_levels; ++level) {
      const double light = level / (linear_levels - 1.0);
      made.second.at(level) =
          cvRound(255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    }
    return made;
  }();
  const auto& [to_linear, from_linear] = tables;
  const cv::Matx33f primaries(1.09827F, -0.07864F, -0.01964F, 0, 1.04206F, -0.04206F, 0, -0.22494F, 1.22494F);
  for (cv::Vec3b& pixel : std::span(pixels[0], pixels.total())) {
    const cv::Vec3f light = primaries * cv::Vec3f(to_linear[pixel[0]], to_linear[pixel[1]], to_linear[pixel[2]]);
    for (int channel = 0; channel < 3; ++channel)
      pixel[channel] = from_linear[std::clamp(cvRound(light[channel]), 0, linear_levels - 1)];
  }
}

}  // namespace

std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t size) {
  const std::string_view digits = bytes.substr(std::min(at, bytes.size()), size);
  std::size_t number = 0;
  for (std::size_t i = digits.size(); i-- > 0;) number = number << 8U | static_cast<uchar>(digits[i]);
  return number;
}

std::optional<ScreencapHeader> ScreencapHeader::of(std::string_view bytes) {
  constexpr std::size_t longest_side = 16384;  // no picture file's signature reads as so small a number
  const std::size_t width = little_endian(bytes, 0);
  const std::size_t height = little_endian(bytes, 4);
  const std::size_t format = little_endian(bytes, 8);
  if (bytes.size() < short_length || std::min({width, height, format}) == 0 || std::max(width, height) > longest_side ||
      format > android_formats.size() || width * height > limits::picture_pixels) {
    return std::nullopt;
  }
  return ScreencapHeader{cv::Size(static_cast<int>(width), static_cast<int>(height)), format};
}

std::size_t ScreencapHeader::pixel_bytes() const {
  return static_cast<std::size_t>(size.area()) * android_formats.at(format - 1).bytes;
}

cv::Mat decode_screencap(const ScreencapHeader& header, std::string_view bytes) {
  const std::size_t rows = header.pixel_bytes();
  const std::size_t shorter = ScreencapHeader::short_length + rows;
  const std::size_t longer = ScreencapHeader::long_length + rows;
  if (bytes.size() != shorter && bytes.size() != longer) {
    throw Error(
        cv::format("is a raw screencap of %dx%d with ", header.size.width, header.size.height) +
        std::to_string(bytes.size()) + " bytes, where " + std::to_string(shorter) + " or " + std::to_string(longer) +
        " are right; " +
        (bytes.size() < shorter ? "it was cut short" : R"("adb shell" changes line ends, so use "adb exec-out")"));
  }
  const AndroidFormat& format = android_formats.at(header.format - 1);
  const cv::_InputArray data(reinterpret_cast<const uchar*>(bytes.data() + bytes.size() - rows),
                             static_cast<int>(rows));
  cv::Mat bgr;
  cv::cvtColor(data.getMat().reshape(format.bytes, header.size.height), bgr, format.to_bgr);
  if (bytes.size() == longer && little_endian(bytes, ScreencapHeader::short_length) == ScreencapHeader::display_p3)
    display_p3_to_srgb(bgr);
  return bgr;
}

bool is_text(char letter) {
  return static_cast<uchar>(letter) >= ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

std::size_t preamble_length(std::string_view bytes) {
  if (bytes.starts_with("P5") || bytes.starts_with("P6")) return 0;  // PGM and PPM start with text of their own
  for (std::size_t at = 0; at < std::min(bytes.size(), longest_preamble); ++at) {
    const std::string_view rest = bytes.substr(at);
    const bool starts_line = at == 0 || bytes[at - 1] == '\n';
    if (rest.starts_with(png_signature.substr(0, 5)) ||
        (starts_line && (rest.starts_with(jpeg_signature) || ScreencapHeader::of(rest)))) {
      return at;
    }
    if (!is_text(bytes[at])) break;
  }
  return 0;
}

void refuse_mangled_png(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xFF\xFE") && bytes.substr(0, 12).find("P\0N\0G\0"sv) != std::string_view::npos)
    throw Error(R"(is a PNG that PowerShell's ">" has turned into text; redirect "adb exec-out" in cmd.exe instead)");
  if (bytes.starts_with("\x89PNG\r\r")) {
    throw Error(
        R"(is a PNG whose line ends were changed to CRLF, as "adb shell" does; use "adb exec-out screencap -p")");
  }
}

}  // namespace mapsight
