#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string_view>

/// What Android's `screencap` writes, and what becomes of it on the way through `adb`.
namespace mapsight {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
inline constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";

/// The number at `at`, of `size` bytes, least significant first. What lies past the end counts as 0.
std::size_t little_endian(std::string_view bytes, std::size_t at, std::size_t size = 4);

/// The start of `screencap` without -p: the width, the height, the pixel format and, since Android 9, the colour space,
/// each of 32 bits. The rows follow.
struct ScreencapHeader {
  static constexpr std::size_t short_length = 12;
  static constexpr std::size_t long_length = 16;
  static constexpr std::size_t display_p3 = 2;  ///< the highest colour space; 0 is unknown, and 1 is sRGB

  cv::Size size;
  std::size_t format = 0;  ///< from 1

  /// Empty for bytes that start otherwise.
  static std::optional<ScreencapHeader> of(std::string_view bytes);
  [[nodiscard]] std::size_t pixel_bytes() const;
};

/// The pixels in sRGB, as BGR. Throws Error if `bytes`, which include the header, are too few or too many.
cv::Mat decode_screencap(const ScreencapHeader& header, std::string_view bytes);

/// Whether the byte could be part of a device's message.
bool is_text(char letter);

/// The length of the lines of text that some devices print before a PNG, a JPEG or a raw screencap; 0 if there are
/// none.
std::size_t preamble_length(std::string_view bytes);
inline constexpr std::size_t longest_preamble = 4096;

/// Throws Error for a PNG that a terminal or a shell has treated as text.
void refuse_mangled_png(std::string_view bytes);

}  // namespace mapsight
