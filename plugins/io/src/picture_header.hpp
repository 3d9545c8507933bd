#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace mapsight::io {

/// What a picture's file says of itself, and OpenCV either does not tell or heeds for some formats only.
struct PictureHeader {
  std::uint64_t pixels = 0;  ///< that it claims to have; 0 if that is not known
  int orientation = 1;       ///< as EXIF numbers it. It stays 1 for TIFF, whose decoder turns the picture itself
  bool cut_short = false;    ///< a JPEG that ends before its end marker, which decodes with no error
  /// In a TIFF with unassociated alpha, the place of the byte that says so. Its decoder multiplies such alpha in.
  std::optional<std::size_t> unassociated_alpha;
};

/// Knows PNG, JPEG, WebP, BMP, TIFF, PGM and PPM. It takes any bytes, and leaves refusing them to the decoder.
PictureHeader read_picture_header(std::string_view bytes);

}  // namespace mapsight::io
