#include "screencap.hpp"

#include <algorithm>
#include <array>
#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

namespace mapsight::io {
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

std::size_t little_endian_word(std::string_view bytes, std::size_t index) {
  std::size_t word = 0;
  for (std::size_t i = 4; i-- > 0;) word = word << 8U | static_cast<uchar>(bytes[4 * index + i]);
  return word;
}

}  // namespace

std::optional<cv::Mat> decode_raw_screencap(std::string_view bytes) {
  constexpr std::size_t short_header = 12;
  constexpr std::size_t long_header = 16;
  constexpr std::size_t longest_side = 16384;  // no picture file's signature reads as so small a number
  if (bytes.size() < short_header) return std::nullopt;
  const std::size_t width = little_endian_word(bytes, 0);
  const std::size_t height = little_endian_word(bytes, 1);
  const std::size_t number = little_endian_word(bytes, 2);
  if (std::min({width, height, number}) == 0 || std::max(width, height) > longest_side ||
      number > android_formats.size() || width * height > limits::picture_pixels) {
    return std::nullopt;
  }
  const AndroidFormat& format = android_formats.at(number - 1);
  const std::size_t rows = width * height * format.bytes;
  if (bytes.size() != short_header + rows && bytes.size() != long_header + rows) {
    throw Error("is a raw screencap of " + std::to_string(width) + "x" + std::to_string(height) + " with " +
                std::to_string(bytes.size()) + " bytes, where " + std::to_string(short_header + rows) + " or " +
                std::to_string(long_header + rows) + " are right; " +
                (bytes.size() < rows ? "it was cut short" : R"("adb shell" changes line ends, so use "adb exec-out")"));
  }
  const cv::_InputArray data(reinterpret_cast<const uchar*>(bytes.data() + bytes.size() - rows),
                             static_cast<int>(rows));
  cv::Mat bgr;
  cv::cvtColor(data.getMat().reshape(format.bytes, static_cast<int>(height)), bgr, format.to_bgr);
  return bgr;
}

std::string_view without_preamble(std::string_view bytes) {
  using namespace std::string_view_literals;
  constexpr std::size_t longest_preamble = 4096;
  const std::string_view head = bytes.substr(0, longest_preamble);
  if (head.starts_with("\xFF\xFE") && head.substr(0, 12).find("P\0N\0G\0"sv) != std::string_view::npos) {
    throw Error(R"(is a PNG that PowerShell's ">" has turned into text; redirect "adb exec-out" in cmd.exe instead)");
  }
  const std::size_t start = head.find("\x89PNG\r");
  const auto is_text = [](uchar letter) { return letter >= ' ' || letter == '\n' || letter == '\r' || letter == '\t'; };
  if (start == std::string_view::npos || !std::ranges::all_of(head.substr(0, start), is_text)) return bytes;
  if (bytes.substr(start).starts_with("\x89PNG\r\r")) {
    throw Error(
        R"(is a PNG whose line ends were changed to CRLF, as "adb shell" does; use "adb exec-out screencap -p")");
  }
  return bytes.substr(start);
}

}  // namespace mapsight::io
