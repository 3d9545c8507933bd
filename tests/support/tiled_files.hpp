#pragma once

#include <zlib.h>
#include <zstd.h>

#include <mapsight/types/file.hpp>
#include <opencv2/core.hpp>

/// Writes Tiled maps for tests, with no code in common with the readers.
namespace mapsight::basefinder {

inline std::string to_base64(const std::string& bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    unsigned group = 0;
    for (std::size_t j = i; j < i + 3; ++j) group = group << 8U | (j < bytes.size() ? static_cast<uchar>(bytes[j]) : 0);
    for (std::size_t j = 0; j < 4; ++j) text += i + j <= bytes.size() ? digits[group >> (18 - 6 * j) & 63U] : '=';
  }
  return text;
}

inline std::string compressed(std::string bytes, const std::string& method) {
  if (method.empty()) return bytes;
  std::string packed(2 * bytes.size() + 100, 0);
  if (method == "zstd")
    return packed.substr(0, ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
  z_stream stream{};
  deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? MAX_WBITS + 16 : MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

/// One way of saving a layer. An empty encoding is XML's element for each tile.
struct TiledWriter {
  bool json = false;
  bool infinite = false;
  std::string encoding;
  std::string compression;

  [[nodiscard]] std::string key(const std::string& name, const std::string& value) const {
    return json ? '"' + name + "\":" + value + ','
                : ' ' + name + '=' + (value.starts_with('"') ? value : '"' + value + '"');
  }

  [[nodiscard]] std::string size_keys(cv::Size size) const {
    return key("width", std::to_string(size.width)) + key("height", std::to_string(size.height));
  }

  /// Walls are tile 2, and every cell has one of the 16 sets of flip flags.
  [[nodiscard]] std::string data(const cv::Mat1b& open, cv::Rect area) const {
    std::string text;
    for (unsigned i = 0; i < static_cast<unsigned>(area.area()); ++i) {
      const cv::Point cell = area.tl() + cv::Point(i % area.width, i / area.width);
      const bool wall = cv::Rect({}, open.size()).contains(cell) && open(cell) == 0;
      const std::uint32_t tile = (wall ? 2 : 0) | i << 28U;
      if (encoding.empty()) text += tile == 0 ? "<tile/>" : "<tile gid=\"" + std::to_string(tile) + "\"/>";
      if (encoding == "csv") text += (i == 0 ? "" : ",\r\n") + std::to_string(tile);
      for (unsigned byte = 0; encoding == "base64" && byte < 4; ++byte) text += static_cast<char>(tile >> 8 * byte);
    }
    if (encoding == "base64") text = to_base64(compressed(text, compression));
    if (!json) return "\n  " + text + "\n ";
    return encoding == "csv" ? "\"data\":[" + text + ']' : R"("data":")" + text + '"';
  }

  [[nodiscard]] std::string chunks(const cv::Mat1b& open, cv::Point origin) const {
    constexpr int side = 16;
    std::string text;
    for (int y = origin.y & -side; y < origin.y + open.rows; y += side) {
      for (int x = origin.x & -side; x < origin.x + open.cols; x += side) {
        const std::string keys = key("x", std::to_string(x)) + key("y", std::to_string(y)) + size_keys({side, side});
        const std::string tiles = data(open, cv::Rect(x, y, side, side) - origin);
        text += json ? (text.empty() ? "{" : ",{") + keys + tiles + '}' : "<chunk" + keys + '>' + tiles + "</chunk>";
      }
    }
    return json ? "\"chunks\":[" + text + ']' : text;
  }

  [[nodiscard]] File file(const cv::Mat1b& open, cv::Point origin) const {
    const std::string size = size_keys(infinite ? cv::Size(30, 20) : open.size());
    const std::string map = size + key("tilewidth", "32") + key("tileheight", "16");
    const std::string coding = (encoding.empty() ? "" : key("encoding", '"' + encoding + '"')) +
                               (compression.empty() ? "" : key("compression", '"' + compression + '"'));
    const std::string tiles = infinite ? chunks(open, origin) : data(open, {{}, open.size()});
    if (json) {
      return {"a.tmj",
              '{' + map + key("infinite", infinite ? "true" : "false") +
                  R"("layers":[{"type":"group","name":"Rules","layers":[{"type":"tilelayer","name":"Collision",)" +
                  size + coding + tiles + "}]}]}"};
    }
    return {"a.tmx", "<map" + map + key("infinite", infinite ? "1" : "0") +
                         R"(><group name="Rules"><layer name="Collision")" + size + "><data" + coding + '>' + tiles +
                         "</data></layer></group></map>"};
  }
};

struct TiledForm {
  File file;
  std::string name;
  bool infinite = false;
};

/// A maze in each of the 22 ways that Tiled saves one. The infinite maps start at `origin`.
inline std::vector<TiledForm> tiled_forms(const cv::Mat1b& open, cv::Point origin) {
  const std::vector<std::pair<std::string, std::string>> codings{
      {"", ""}, {"csv", ""}, {"base64", ""}, {"base64", "zlib"}, {"base64", "gzip"}, {"base64", "zstd"}};
  std::vector<TiledForm> forms;
  for (const auto& [encoding, compression] : codings) {
    for (int kind = 0; kind < (encoding.empty() ? 2 : 4); ++kind) {
      const TiledWriter writer{kind >= 2, kind % 2 == 1, encoding, compression};
      const File file = writer.file(open, origin);
      forms.push_back({file, file.name + ' ' + encoding + ' ' + compression + (writer.infinite ? " infinite" : ""),
                       writer.infinite});
    }
  }
  return forms;
}

}  // namespace mapsight::basefinder
