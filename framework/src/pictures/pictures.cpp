#include <algorithm>
#include <array>
#include <chrono>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mapsight/process.hpp>

#include "loader/loader.hpp"
#include "loader/picture_service.hpp"
#include "pictures/screencap.hpp"
#include "words.hpp"

namespace mapsight {
namespace {

std::vector<std::filesystem::path> picture_plugin_path;
thread_local std::chrono::duration<double, std::milli> decoding_time{};

const PictureCodec& picture_codec() {
  static const PictureCodec& codec = *[] {
    const Library io = Loader(picture_plugin_path).open("io");
    if (io.registry->picture_codec == nullptr) throw Error({io.file.string()}, "does not supply a picture codec");
    return io.registry->picture_codec;
  }();
  return codec;
}

Image decode_bytes(std::string_view bytes, Alpha alpha) {
  if (bytes.empty()) throw Error("is empty");
  bytes.remove_prefix(preamble_length(bytes));
  if (const auto header = ScreencapHeader::of(bytes)) return {decode_screencap(*header, bytes)};
  refuse_mangled_png(bytes);
  return picture_codec().decode(bytes, alpha);
}

}  // namespace

void set_picture_plugin_path(std::vector<std::filesystem::path> folders) { picture_plugin_path = std::move(folders); }

double decoding_milliseconds() { return decoding_time.count(); }

bool is_picture_name(const std::filesystem::path& file) {
  constexpr std::array extensions{".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".ppm", ".pgm"};
  return std::ranges::count(extensions, lower_case(file.extension().string())) > 0;
}

Image decode_picture(std::string_view bytes, const std::string& name, Alpha alpha) {
  try {
    const auto start = std::chrono::steady_clock::now();
    Image image = decode_bytes(bytes, alpha);
    decoding_time += std::chrono::steady_clock::now() - start;
    return image;
  } catch (const Error& fault) {
    throw Error({name}, fault.what());
  }
}

Image read_picture(const std::filesystem::path& file, Alpha alpha) {
  return decode_picture(read_file(file), file.string(), alpha);
}

std::string encode_picture(const Image& image, const std::filesystem::path& name, int quality) {
  try {
    return picture_codec().encode(image, lower_case(name.extension().string()), quality);
  } catch (const Error& fault) {
    throw Error({name.string()}, fault.what());
  }
}

void write_picture(const std::filesystem::path& file, const Image& image) {
  write_file(file, encode_picture(image, file));
}

}  // namespace mapsight
