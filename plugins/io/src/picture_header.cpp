#include "picture_header.hpp"

#include <cstdlib>
#include <sstream>

namespace mapsight::io {
namespace {

using namespace std::string_view_literals;

/// Reads whole numbers of either byte order. What lies past the end reads as nothing, or as 0.
struct Bytes {
  std::string_view all;
  bool big_endian = true;

  [[nodiscard]] std::string_view part(std::size_t at, std::size_t size = std::string_view::npos) const {
    return all.substr(std::min(at, all.size()), size);
  }

  [[nodiscard]] std::uint64_t number(std::size_t at, std::size_t size) const {
    const std::string_view digits = part(at, size);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < digits.size(); ++i)
      value = value << 8U | static_cast<unsigned char>(digits[big_endian ? i : digits.size() - 1 - i]);
    return value;
  }
};

/// The first directory of a TIFF file. EXIF data has the same form.
class TiffTags {
 public:
  static constexpr int width = 256;
  static constexpr int height = 257;
  static constexpr int orientation = 274;
  static constexpr int extra_samples = 338;

  explicit TiffTags(std::string_view bytes) : bytes_{bytes, bytes.starts_with("MM")} {}

  /// The place of the low byte of a tag's value, and the value. Both are 0 if there is no such tag.
  [[nodiscard]] std::pair<std::size_t, std::uint64_t> find(std::uint64_t tag) const {
    constexpr std::size_t entry_size = 12;
    constexpr std::uint64_t type_short = 3;
    const std::size_t directory = bytes_.number(4, 4);
    for (std::size_t i = 0; i < bytes_.number(directory, 2); ++i) {
      const std::size_t entry = directory + 2 + i * entry_size;
      if (bytes_.number(entry, 2) != tag || entry + entry_size > bytes_.all.size()) continue;
      const std::size_t size = bytes_.number(entry + 2, 2) == type_short ? 2 : 4;
      return {entry + 8 + (bytes_.big_endian ? size - 1 : 0), bytes_.number(entry + 8, size)};
    }
    return {};
  }

 private:
  Bytes bytes_;
};

constexpr std::string_view exif_name = "Exif\0\0"sv;

int orientation_in(std::string_view exif) {
  if (exif.starts_with(exif_name)) exif.remove_prefix(exif_name.size());
  const std::uint64_t value = TiffTags(exif).find(TiffTags::orientation).second;
  return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
}

PictureHeader png_header(const Bytes& file) {
  PictureHeader header{.pixels = file.number(16, 4) * file.number(20, 4)};
  for (std::size_t chunk = 8; chunk < file.all.size(); chunk += file.number(chunk, 4) + 12) {
    if (file.part(chunk + 4, 4) == "eXIf")
      header.orientation = orientation_in(file.part(chunk + 8, file.number(chunk, 4)));
  }
  return header;
}

PictureHeader jpeg_header(const Bytes& file) {
  constexpr std::uint64_t exif_segment = 0xE1;
  constexpr std::uint64_t start_of_scan = 0xDA;
  const auto starts_frame = [](std::uint64_t marker) {
    return marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
  };
  PictureHeader header;
  for (std::size_t at = 2; (at = file.all.find('\xFF', at)) != std::string_view::npos;) {
    const std::uint64_t marker = file.number(at + 1, 1);
    if (marker == 0xFF || marker <= 1 || (marker >= 0xD0 && marker <= 0xD9)) {  // padding, or a marker with no length
      ++at;
      continue;
    }
    if (marker == start_of_scan) {  // within a scan, the byte 0xFF stands only before 0 or a marker
      header.cut_short = file.all.find("\xFF\xD9", at) == std::string_view::npos;
      break;
    }
    const std::size_t length = file.number(at + 2, 2);
    if (starts_frame(marker)) header.pixels = file.number(at + 5, 2) * file.number(at + 7, 2);
    if (marker == exif_segment && file.part(at + 4).starts_with(exif_name))
      header.orientation = orientation_in(file.part(at + 4, length));
    at += 2 + length;
  }
  return header;
}

PictureHeader webp_header(const Bytes& file) {
  constexpr std::uint64_t side = 0x3FFF;
  PictureHeader header;
  for (std::size_t chunk = 12; chunk < file.all.size(); chunk += 8 + (file.number(chunk + 4, 4) + 1) / 2 * 2) {
    const std::string_view kind = file.part(chunk, 4);
    const Bytes data{file.part(chunk + 8, file.number(chunk + 4, 4)), false};
    std::uint64_t pixels = 0;
    if (kind == "VP8X") pixels = (data.number(4, 3) + 1) * (data.number(7, 3) + 1);
    if (kind == "VP8L") pixels = ((data.number(1, 4) & side) + 1) * ((data.number(1, 4) >> 14U & side) + 1);
    if (kind == "VP8 ") pixels = (data.number(6, 2) & side) * (data.number(8, 2) & side);
    if (kind == "EXIF") header.orientation = orientation_in(data.all);
    header.pixels = std::max(header.pixels, pixels);
  }
  return header;
}

PictureHeader bmp_header(const Bytes& file) {
  constexpr std::uint64_t oldest_header_size = 12;
  if (file.number(14, 4) == oldest_header_size) return {.pixels = file.number(18, 2) * file.number(20, 2)};
  const std::int64_t height = static_cast<std::int32_t>(file.number(22, 4));  // negative if the top row comes first
  return {.pixels = file.number(18, 4) * std::abs(height)};
}

PictureHeader tiff_header(const TiffTags& tags) {
  constexpr std::uint64_t unassociated = 2;
  PictureHeader header{.pixels = tags.find(TiffTags::width).second * tags.find(TiffTags::height).second};
  if (const auto [place, kind] = tags.find(TiffTags::extra_samples); kind == unassociated)
    header.unassociated_alpha = place;
  return header;
}

/// PGM and PPM give their size as text.
PictureHeader netpbm_header(std::string_view bytes) {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::istringstream(std::string(bytes.substr(2, 64))) >> width >> height;
  return {.pixels = std::uint64_t{width} * height};
}

}  // namespace

PictureHeader read_picture_header(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return png_header({bytes});
  if (bytes.starts_with("\xFF\xD8")) return jpeg_header({bytes});
  if (bytes.starts_with("RIFF")) return webp_header({bytes, false});
  if (bytes.starts_with("BM")) return bmp_header({bytes, false});
  if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) return tiff_header(TiffTags(bytes));
  if (bytes.starts_with("P5") || bytes.starts_with("P6")) return netpbm_header(bytes);
  return {};
}

}  // namespace mapsight::io
