#pragma once

#include <opencv2/core/mat.hpp>
#include <optional>
#include <string_view>

/// What Android's `screencap` writes, and what becomes of it on the way through `adb`.
namespace mapsight::io {

/// The pixels, in BGR, of `screencap` without -p: a header of width, height, pixel format and, since Android 9, colour
/// space, each of 32 bits, and then the rows. Empty for bytes that start otherwise. Throws Error for the wrong length.
std::optional<cv::Mat> decode_raw_screencap(std::string_view bytes);

/// The bytes from a PNG's signature on, if only lines of text come before it, as some devices print. Otherwise all of
/// them. Throws Error for a PNG that a terminal or a shell has treated as text.
std::string_view without_preamble(std::string_view bytes);

}  // namespace mapsight::io
