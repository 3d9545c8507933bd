#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

namespace mapsight {

/// Tells apart the pictures that follow each other on a pipe, and gives each as soon as it is whole. It finds the end
/// of a PNG, JPEG, WebP, BMP, PGM, PPM or raw screencap. Anything else lasts to the end of the stream.
class PictureStream {
 public:
  /// Waits for at least one byte, and says how many it gave: 0 at the end.
  using Read = std::function<std::size_t(std::span<char>)>;

  explicit PictureStream(Read read) : read_(std::move(read)) {}

  /// The bytes of the next picture, for `decode_picture`. Empty at the end. Throws Error past the limit for one input.
  std::optional<std::string> next();

 private:
  /// Reads until there are `count` bytes. False if the stream ends first.
  bool has(std::size_t count);
  void skip_to_picture();
  void skip_trailer();

  /// Each gives the length of the picture at the start of the buffer, or npos for one that has no end.
  std::size_t picture_length();
  std::size_t png_length();
  std::size_t jpeg_length();
  /// The end of the JPEG at `start`. It adds to `attached` the number of further pictures that its file holds.
  std::size_t jpeg_end(std::size_t start, std::size_t& attached);
  std::size_t netpbm_length();
  std::size_t screencap_length(std::size_t pixel_bytes);

  Read read_;
  std::string buffer_;
  bool first_ = true;
  bool after_jpeg_ = false;
  bool ended_ = false;
};

}  // namespace mapsight
