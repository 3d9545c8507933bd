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

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";

void refuse_over_limit(std::uintmax_t size) {
  if (size > limits::input_bytes)
    throw Error("standard input is past the limit for one picture; for a stream of frames, give --raw");
}

/// Appends `count` bytes of standard input. False if it ended first.
bool read_more(std::string& bytes, std::size_t count) {
  const std::size_t before = bytes.size();
  refuse_over_limit(before + count);
  bytes.resize(before + count);
  bytes.resize(before + system::Input().fill({bytes.data() + before, count}));
  return bytes.size() == before + count;
}

/// Reads up to the end of a PNG's signature, past any lines of text. False if what comes is something else.
bool read_to_png(std::string& bytes) {
  constexpr std::size_t longest_preamble = 4096;
  const auto is_text = [](uchar letter) { return letter >= ' ' || letter == '\n' || letter == '\r' || letter == '\t'; };
  while (bytes.size() < longest_preamble && read_more(bytes, 1)) {
    if (bytes.ends_with(png_signature)) return true;
    if (!is_text(bytes.back()) && !bytes.ends_with(png_signature.substr(0, png_signature.size() - 1))) break;
  }
  return false;
}

/// Reads a PNG's chunks, each a length, a type, the data and a checksum. False if they are damaged or cut short.
bool read_png_chunks(std::string& bytes) {
  constexpr std::size_t field = 4;
  while (read_more(bytes, 2 * field)) {
    const std::string head = bytes.substr(bytes.size() - 2 * field);
    std::size_t length = 0;
    for (const uchar byte : head.substr(0, field)) length = length << 8U | byte;
    if (length > limits::input_bytes / 2 || !read_more(bytes, length + field)) return false;
    if (head.ends_with("IEND")) return true;
  }
  return false;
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

std::string read_standard_input(std::string bytes) {
  constexpr std::size_t large_input = 32 * limits::mebibyte;  // from here on, growing by copies would double the memory
  std::error_code unknown;                                    // as it is for a pipe
  if (const std::uintmax_t size = std::filesystem::file_size(system::standard_input_file(), unknown); !unknown)
    refuse_over_limit(size);
  std::string block(limits::mebibyte, '\0');
  for (std::size_t count = block.size(); count == block.size();) {
    count = system::Input().fill(block);
    refuse_over_limit(bytes.size() + count);
    bytes.append(block, 0, count);
    if (bytes.size() >= large_input) bytes.reserve(limits::input_bytes);  // not resident until it is filled
  }
  return bytes;
}

std::optional<std::string> read_next_picture(bool first) {
  std::string bytes;
  if (read_to_png(bytes) && read_png_chunks(bytes)) return bytes;
  if (!first && bytes.empty()) return std::nullopt;
  bytes = read_standard_input(std::move(bytes));
  const bool begun = bytes.find(png_signature.substr(0, 4)) != std::string::npos || bytes.starts_with("\xFF\xD8");
  return first || begun ? std::optional(std::move(bytes)) : std::nullopt;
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
