#include <algorithm>
#include <array>
#include <mapsight/errors.hpp>
#include <mapsight/limits.hpp>
#include <mapsight/picture_stream.hpp>
#include <utility>

#include "pictures/screencap.hpp"

namespace mapsight {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t endless = std::string::npos;
constexpr std::size_t signature_length = ScreencapHeader::short_length;  // no picture is shorter

std::size_t big_endian(std::string_view digits) {
  std::size_t number = 0;
  for (const uchar digit : digits) number = number << 8U | digit;
  return number;
}

/// Whether there are line feeds, and each follows a carriage return, as after `adb shell`.
bool has_only_crlf(std::string_view bytes) {
  std::size_t feed = bytes.find('\n', 1);
  if (feed == std::string_view::npos) return false;
  while (feed != std::string_view::npos && bytes[feed - 1] == '\r') feed = bytes.find('\n', feed + 1);
  return feed == std::string_view::npos;
}

/// How many more pictures a JPEG's multi-picture segment lists (CIPA DC-007), such as a preview or a gain map.
std::size_t attached_pictures(std::string_view segment) {
  if (!segment.starts_with("MPF\0"sv)) return 0;
  const bool big = segment.substr(4).starts_with("MM");
  const std::size_t tag = segment.find(big ? "\xB0\x01\0\x04\0\0\0\x01"sv : "\x01\xB0\x04\0\x01\0\0\0"sv);
  if (tag == std::string_view::npos) return 0;
  return std::max<std::size_t>(big ? big_endian(segment.substr(tag + 8, 4)) : little_endian(segment, tag + 8), 1) - 1;
}

}  // namespace

std::optional<std::string> PictureStream::next() {
  skip_to_picture();
  if (after_jpeg_) skip_trailer();
  after_jpeg_ = buffer_.starts_with(jpeg_signature);
  const bool only_text = buffer_.empty() || (buffer_.ends_with('\n') && std::ranges::all_of(buffer_, is_text));
  if (!std::exchange(first_, false) && ended_ && only_text) return std::nullopt;
  const std::size_t length = picture_length();
  has(length);
  std::string rest = buffer_.substr(std::min(length, buffer_.size()));
  buffer_.resize(buffer_.size() - rest.size());
  return std::exchange(buffer_, std::move(rest));
}

bool PictureStream::has(std::size_t count) {
  constexpr std::size_t block = 65536;
  constexpr std::size_t large = 32 * limits::mebibyte;  // from here on, growing by copies would double the memory
  if (count > buffer_.capacity() && count < large) buffer_.reserve(count + block);
  while (buffer_.size() < count && !ended_) {
    const std::size_t before = buffer_.size();
    if (before > limits::input_bytes)
      throw Error("standard input is past the limit for one picture; for a stream of frames, give --raw");
    if (before >= large) buffer_.reserve(limits::input_bytes + block);  // not resident until it is filled
    buffer_.resize(before + block);
    buffer_.resize(before + read_({buffer_.data() + before, block}));
    ended_ = buffer_.size() == before;
  }
  return buffer_.size() >= count;
}

void PictureStream::skip_to_picture() {
  // A picture may be followed by a line end, or padded with zeros. A raw screencap's width may start with either.
  while (!first_ && (has(signature_length) || !buffer_.empty()) && !ScreencapHeader::of(buffer_)) {
    const std::size_t padding = std::min(buffer_.find_first_not_of(std::string_view("\r\n\0", 3)), buffer_.size());
    if (padding == 0) break;
    buffer_.erase(0, padding > signature_length ? padding - signature_length : 1);
  }
  has(signature_length);
  if (buffer_.starts_with("P5") || buffer_.starts_with("P6")) return;
  std::size_t text = 0;  // a signature has a byte that is no text, so the text ends there at the latest
  while (text < longest_preamble && has(text + 1) && is_text(buffer_[text])) ++text;
  has(text + signature_length);
  buffer_.erase(0, preamble_length(buffer_));
}

/// Phones write data of their own after a JPEG, even a video.
void PictureStream::skip_trailer() {
  constexpr std::array others{"P5"sv, "P6"sv, "RIFF"sv, "BM"sv, "GIF8"sv, "II*"sv, "MM\0*"sv, jpeg_signature};
  if (ScreencapHeader::of(buffer_) ||
      std::ranges::any_of(others, [&](std::string_view one) { return buffer_.starts_with(one); }))
    return;
  do {
    const std::size_t found =
        std::min({buffer_.find(png_signature), buffer_.find("\xFF\xD8\xFF\xE0"), buffer_.find("\xFF\xD8\xFF\xE1")});
    buffer_.erase(0,
                  std::min(found, buffer_.size() - std::min(buffer_.size(), found == endless ? signature_length : 0)));
    if (found != endless) return;
  } while (has(buffer_.size() + 1));
  buffer_.clear();
}

std::size_t PictureStream::picture_length() {
  if (buffer_.starts_with(png_signature)) return png_length();
  if (buffer_.starts_with(jpeg_signature)) return jpeg_length();
  if (const auto header = ScreencapHeader::of(buffer_)) return screencap_length(header->pixel_bytes());
  if (buffer_.starts_with("P5") || buffer_.starts_with("P6")) return netpbm_length();
  if (buffer_.starts_with("RIFF")) return little_endian(buffer_, 4) + 8;
  const bool bitmap = buffer_.starts_with("BM") && little_endian(buffer_, 2) > signature_length;  // or it is left as 0
  return bitmap ? little_endian(buffer_, 2) : endless;
}

/// Each chunk is a length, a type, the data and a checksum.
std::size_t PictureStream::png_length() {
  for (std::size_t at = png_signature.size(); has(at + 8);) {
    const std::string_view type = std::string_view(buffer_).substr(at + 4, 4);
    if (!std::ranges::all_of(type, [](uchar letter) { return std::isalpha(letter) != 0; })) break;
    const bool last = type == "IEND";
    at += big_endian(buffer_.substr(at, 4)) + 12;
    if (last) return at;
  }
  return buffer_.find(png_signature, 1);  // this one was cut short
}

std::size_t PictureStream::jpeg_length() {
  std::size_t attached = 0;
  std::size_t end = jpeg_end(0, attached);
  for (std::size_t left = attached; left > 0 && end != endless && has(end + 2); --left) {
    if (buffer_.compare(end, 2, jpeg_signature.substr(0, 2)) != 0) break;
    end = jpeg_end(end, attached);
  }
  return end;
}

/// A marker is 0xFF and a code. Most start a segment with a length, which may hold a whole thumbnail.
std::size_t PictureStream::jpeg_end(std::size_t start, std::size_t& attached) {
  constexpr uchar first_restart = 0xD0;
  constexpr uchar start_of_image = 0xD8;
  constexpr uchar end_of_image = 0xD9;
  for (std::size_t at = start + 2; has(at + 2);) {
    if (buffer_[at] != '\xFF') {
      at = std::min(buffer_.find('\xFF', at), buffer_.size());
      continue;
    }
    const uchar code = buffer_[at + 1];
    if (code == end_of_image) return at + 2;
    if (code == start_of_image) return at;  // this one was cut short
    const bool has_length = code > 1 && code != 0xFF && (code < first_restart || code > end_of_image);
    const std::size_t length = has_length && has(at + 4) ? 2 + big_endian(buffer_.substr(at + 2, 2)) : 1;
    if (length > 4 && has(at + length))
      attached += attached_pictures(std::string_view(buffer_).substr(at + 4, length - 4));
    at += length;
  }
  return endless;
}

/// The header is four words of text: the signature, the width, the height and the highest level.
std::size_t PictureStream::netpbm_length() {
  std::array<std::size_t, 4> numbers{};
  std::size_t at = 0;
  for (std::size_t& number : numbers) {
    bool begun = false;
    for (bool comment = false; has(at + 1) && !(begun && std::isspace(static_cast<uchar>(buffer_[at])) != 0); ++at) {
      comment = buffer_[at] == '#' || (comment && buffer_[at] != '\n');
      if (comment || std::isdigit(static_cast<uchar>(buffer_[at])) == 0) continue;
      number = std::min(number * 10 + buffer_[at] - '0', limits::picture_pixels);
      begun = true;
    }
  }
  const auto [kind, width, height, highest] = numbers;
  return at + 1 + width * height * (kind == 6 ? 3 : 1) * (highest > 255 ? 2 : 1);
}

std::size_t PictureStream::screencap_length(std::size_t pixel_bytes) {
  // The fourth word is a colour space or the first pixel. If it could be either, the next header tells.
  std::size_t length = ScreencapHeader::short_length + pixel_bytes;
  has(ScreencapHeader::long_length);
  if (little_endian(buffer_, ScreencapHeader::short_length) <= ScreencapHeader::display_p3 && has(length + 4) &&
      buffer_.compare(length, 4, buffer_, 0, 4) != 0) {
    length += 4;
  }
  // Changed line ends lengthen it, and shift its pixels.
  const bool lengthened = has(length) && has_only_crlf(std::string_view(buffer_).substr(0, length + 1)) &&
                          has(length + 1) && buffer_[length] != buffer_[0];
  return lengthened ? endless : length;
}

}  // namespace mapsight
