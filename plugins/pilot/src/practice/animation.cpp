#include "practice/animation.hpp"

#include <zlib.h>

#include <cstdint>

namespace mapsight::pilot {
namespace {

constexpr std::size_t signature_bytes = 8;
constexpr std::size_t chunk_overhead = 12;  // its length, its type and its checksum

std::string big_endian(std::uint32_t number, int bytes = 4) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8U * bytes));
  return text;
}

std::string chunk(std::string_view type, std::string_view data) {
  const std::string body = std::string(type).append(data);
  const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  return big_endian(data.size()) + body + big_endian(checksum);
}

/// The data of all of a file's chunks of one type.
std::string data_of(std::string_view png, std::string_view type) {
  std::string data;
  for (png.remove_prefix(signature_bytes); png.size() >= chunk_overhead;) {
    std::size_t length = 0;
    for (const unsigned char byte : png.substr(0, 4)) length = length << 8U | byte;
    if (png.substr(4, 4) == type) data += png.substr(8, length);
    png = png.substr(length + chunk_overhead);
  }
  return data;
}

}  // namespace

std::string animated_png(const std::vector<AnimationFrame>& frames) {
  const std::string header = data_of(frames.at(0).png, "IHDR");
  const std::string size = header.substr(0, 8);
  std::string file = frames.front().png.substr(0, signature_bytes) + chunk("IHDR", header) +
                     chunk("acTL", big_endian(frames.size()) + big_endian(0));
  std::uint32_t sequence = 0;
  for (const AnimationFrame& frame : frames) {
    const std::string delay = big_endian(frame.shown.count(), 2) + big_endian(1000, 2);
    std::string control = big_endian(sequence++);
    control.append(size).append(8, '\0').append(delay).append(2, '\0');  // at (0, 0), replacing what was there
    file += chunk("fcTL", control);
    const std::string pixels = data_of(frame.png, "IDAT");
    file += &frame == &frames.front() ? chunk("IDAT", pixels) : chunk("fdAT", big_endian(sequence++) + pixels);
  }
  return file + chunk("IEND", "");
}

}  // namespace mapsight::pilot
