#include "batch/frames.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>
#include <opencv2/imgproc.hpp>

#include "system/files.hpp"
#include "system/input.hpp"

namespace mapsight::cli {
namespace {

void refuse_over_limit(std::uintmax_t size) {
  if (size > limits::input_bytes)
    throw Error("standard input is past the limit of " + std::to_string(limits::input_bytes / limits::mebibyte) +
                " MiB");
}

cv::Size parse_frame_size(const std::string& text) {
  cv::Size size;
  const char* end = text.data() + text.size();
  const char* cross = std::from_chars(text.data(), end, size.width).ptr;
  const bool parsed =
      cross != end && (*cross == 'x' || *cross == 'X') && std::from_chars(cross + 1, end, size.height).ptr == end;
  if (!parsed || size.empty()) throw PipelineError({"--raw"}, quote(text) + " must be WIDTHxHEIGHT, such as 1280x720");
  if (static_cast<std::size_t>(size.width) * size.height > limits::picture_pixels) {
    throw PipelineError({"--raw"},
                        text + " is past the limit of " + std::to_string(limits::picture_pixels) + " pixels");
  }
  return size;
}

struct PixelFormat {
  std::string_view name;  ///< as FFmpeg has it
  int channels;           ///< 1 for planes of luma and, at half the size, chroma
  std::optional<cv::ColorConversionCodes> to_bgr;
};

constexpr std::array<PixelFormat, 5> known_formats{{{"bgr24", 3, std::nullopt},
                                                    {"rgb24", 3, cv::COLOR_RGB2BGR},
                                                    {"bgra", 4, cv::COLOR_BGRA2BGR},
                                                    {"rgba", 4, cv::COLOR_RGBA2BGR},
                                                    {"yuv420p", 1, cv::COLOR_YUV2BGR_I420}}};

const PixelFormat& format_named(std::string_view name) {
  return *std::ranges::find(known_formats, name, &PixelFormat::name);
}

}  // namespace

std::string read_standard_input() {
  constexpr std::size_t large_input = 32 * limits::mebibyte;  // from here on, growing by copies would double the memory
  std::error_code unknown;                                    // as it is for a pipe
  if (const std::uintmax_t size = std::filesystem::file_size(system::standard_input_file(), unknown); !unknown)
    refuse_over_limit(size);
  std::string bytes;
  std::string block(limits::mebibyte, '\0');
  for (std::size_t count = block.size(); count == block.size();) {
    count = system::Input().fill(block);
    refuse_over_limit(bytes.size() + count);
    bytes.append(block, 0, count);
    if (bytes.size() >= large_input) bytes.reserve(limits::input_bytes);  // not resident until it is filled
  }
  return bytes;
}

std::vector<std::string> pixel_formats() {
  std::vector<std::string> names;
  names.reserve(known_formats.size());
  for (const PixelFormat& format : known_formats) names.emplace_back(format.name);
  return names;
}

RawFormat::RawFormat(const std::string& size, std::string pixels)
    : size_(parse_frame_size(size)), pixels_(std::move(pixels)) {
  if (format_named(pixels_).channels == 1 && (size_.width % 2 != 0 || size_.height % 2 != 0)) {
    throw PipelineError({"--raw"}, pixels_ + " needs an even width and height, and " + size + " has not");
  }
}

cv::Mat RawFormat::allocate() const {
  const int channels = format_named(pixels_).channels;
  return cv::Mat(cv::Size(size_.width, channels == 1 ? size_.height * 3 / 2 : size_.height), CV_8UC(channels));
}

cv::Mat RawFormat::to_bgr(const cv::Mat& frame) const {
  const std::optional<cv::ColorConversionCodes> conversion = format_named(pixels_).to_bgr;
  if (!conversion) return frame;
  cv::Mat bgr;
  cv::cvtColor(frame, bgr, *conversion);
  return bgr;
}

}  // namespace mapsight::cli
