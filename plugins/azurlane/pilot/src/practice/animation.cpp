#include "practice/animation.hpp"

#include <zlib.h>

#include <cstdint>

namespace mapsight::pilot {
namespace {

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

}  // namespace

void Animation::add(const cv::Mat3b& picture, std::chrono::milliseconds shown) {
  // Each row starts with the number of its filter: 1, which stores each pixel less the one to its left.
  std::vector<Bytef> rows;
  for (int y = 0; y < picture.rows; ++y) {
    rows.push_back(1);
    for (int x = 0; x < picture.cols; ++x) {
      for (const int channel : {2, 1, 0})
        rows.push_back(picture(y, x)[channel] - (x > 0 ? picture(y, x - 1)[channel] : 0));
    }
  }
  uLongf length = compressBound(rows.size());
  std::string packed(length, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &length, rows.data(), rows.size(), Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc();
  frames_.push_back({packed.substr(0, length), shown});
  size_ = picture.size();
}

std::string Animation::png() const {
  const std::string size = big_endian(size_.width) + big_endian(size_.height);
  const std::string rgb_of_8_bits("\x08\x02\0\0\0", 5);
  std::string file = "\x89PNG\r\n\x1A\n" + chunk("IHDR", size + rgb_of_8_bits) +
                     chunk("acTL", big_endian(frames_.size()) + big_endian(0));
  std::uint32_t sequence = 0;
  for (const Frame& frame : frames_) {
    const std::string delay = big_endian(frame.shown.count(), 2) + big_endian(1000, 2);
    std::string control = big_endian(sequence++);
    control.append(size).append(8, '\0').append(delay).append(2, '\0');  // at (0, 0), replacing what was there
    file += chunk("fcTL", control);
    file +=
        &frame == &frames_.front() ? chunk("IDAT", frame.pixels) : chunk("fdAT", big_endian(sequence++) + frame.pixels);
  }
  return file + chunk("IEND", "");
}

}  // namespace mapsight::pilot
