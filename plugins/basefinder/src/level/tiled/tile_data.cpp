// The encodings of a Tiled layer's tiles.

#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <charconv>
#include <cstring>

#include "level/element.hpp"
#include "level/tiled/document.hpp"

namespace mapsight::basefinder {
namespace {

static_assert(std::endian::native == std::endian::little, "tiles are stored with their lowest byte first");

constexpr std::string_view white_space = " \t\r\n";

std::string_view without_leading_space(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(white_space), text.size()));
}

void decode_csv(std::string_view text, std::span<std::uint32_t> tiles) {
  std::size_t count = 0;
  for (text = without_leading_space(text); !text.empty(); ++count) {
    std::uint32_t tile = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), tile);
    const std::string_view rest = without_leading_space(text.substr(end - text.data()));
    if (fault != std::errc{} || (!rest.empty() && rest.front() != ',')) {
      throw Error("tile " + std::to_string(count + 1) + " is " + quote(text.substr(0, text.find(','))) +
                  ", which is no tile's number");
    }
    if (count < tiles.size()) tiles[count] = tile;
    text = without_leading_space(rest.substr(rest.empty() ? 0 : 1));
  }
  require_tile_count(count, tiles.size());
}

std::string from_base64(std::string_view text) {
  namespace iterators = boost::archive::iterators;
  using Decoder = iterators::transform_width<iterators::binary_from_base64<std::string::const_iterator>, 8, 6>;
  std::string digits(text);
  std::erase_if(digits, [](char c) { return white_space.find(c) != std::string_view::npos; });
  digits.erase(digits.find_last_not_of('=') + 1);
  const std::size_t length = digits.size() * 3 / 4;
  if (digits.find('=') != std::string::npos) throw Error("its data is not base64");
  digits.append((4 - digits.size() % 4) % 4, 'A');  // the decoder takes whole groups of four
  try {
    return std::string(Decoder(digits.cbegin()), Decoder(digits.cend())).substr(0, length);
  } catch (const iterators::dataflow_exception&) {
    throw Error("its data is not base64");
  }
}

/// These return the number of bytes written. They never write past `room`, so no data can expand past its layer.
std::size_t inflate_into(std::string packed, std::span<std::byte> room) {
  z_stream stream{};
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = packed.size();
  stream.next_out = reinterpret_cast<Bytef*>(room.data());
  stream.avail_out = room.size();
  const int status = inflate(&stream, Z_FINISH);
  const std::string cause = stream.msg != nullptr ? stream.msg : "it is cut short, or holds too many tiles";
  inflateEnd(&stream);
  if (status != Z_STREAM_END) throw Error("its data does not decompress: " + cause);
  return room.size() - stream.avail_out;
}

std::size_t unzstd_into(const std::string& packed, std::span<std::byte> room) {
  const std::size_t written = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  if (ZSTD_isError(written) == 0) return written;
  throw Error(std::string("its data does not decompress to the layer's size: ") + ZSTD_getErrorName(written));
}

}  // namespace

void decode_tiles(std::string_view text, std::string_view encoding, std::string_view compression,
                  std::span<std::uint32_t> tiles) {
  if (encoding == "csv") return decode_csv(text, tiles);
  if (encoding != "base64") throw Error("its encoding is " + quote(encoding) + "; it must be csv or base64");

  std::string bytes = from_base64(text);
  const std::span<std::byte> room = std::as_writable_bytes(tiles);
  std::size_t length = bytes.size();
  if (compression == "zlib" || compression == "gzip") {
    length = inflate_into(std::move(bytes), room);
  } else if (compression == "zstd") {
    length = unzstd_into(bytes, room);
  } else if (compression.empty()) {
    std::memcpy(room.data(), bytes.data(), std::min(length, room.size()));
  } else {
    throw Error("its compression is " + quote(compression) + "; it must be zlib, gzip, zstd or none");
  }
  if (length % sizeof(std::uint32_t) != 0) throw Error("its data ends partway through a tile");
  require_tile_count(length / sizeof(std::uint32_t), tiles.size());
}

}  // namespace mapsight::basefinder
