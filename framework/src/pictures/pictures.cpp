#include <algorithm>
#include <chrono>
#include <map>
#include <mapsight/files.hpp>
#include <mapsight/pictures.hpp>
#include <mutex>
#include <thread>

#include "loader/loader.hpp"
#include "loader/picture_service.hpp"
#include "sdk/words.hpp"

namespace mapsight {
namespace {

std::vector<std::filesystem::path> picture_plugin_path;
thread_local std::chrono::duration<double, std::milli> decoding_time{};
thread_local const std::string* name_being_decoded = nullptr;

// Not thread_local, since MinGW frees a thread's storage before it runs the destructors of what is in it.
std::map<std::thread::id, std::vector<std::string>> decoding_warnings;
std::mutex decoding_warnings_mutex;

const PictureCodec& picture_codec() {
  static const PictureCodec& codec = *[] {
    const Library io = Loader(picture_plugin_path).open("io");
    if (io.registry->picture_codec == nullptr) throw Error({io.file.string()}, "does not supply a picture codec");
    return io.registry->picture_codec;
  }();
  return codec;
}

}  // namespace

void set_picture_plugin_path(std::vector<std::filesystem::path> folders) { picture_plugin_path = std::move(folders); }

double decoding_milliseconds() { return decoding_time.count(); }

void warn_of_picture(std::string doubt) {
  constexpr std::size_t most_kept = 16;  // a program may decode pictures and never run a pipeline
  const std::scoped_lock lock(decoding_warnings_mutex);
  std::vector<std::string>& kept = decoding_warnings[std::this_thread::get_id()];
  if (kept.size() == most_kept) kept.erase(kept.begin());
  kept.push_back(to_string(Diagnostic{{name_being_decoded != nullptr ? *name_being_decoded : ""}, std::move(doubt)}));
}

std::vector<std::string> take_decoding_warnings() {
  const std::scoped_lock lock(decoding_warnings_mutex);
  auto entry = decoding_warnings.extract(std::this_thread::get_id());
  return entry ? std::move(entry.mapped()) : std::vector<std::string>{};
}

Image decode_picture(std::string_view bytes, const std::string& name, Alpha alpha) {
  name_being_decoded = &name;
  try {
    const auto start = std::chrono::steady_clock::now();
    Image image = picture_codec().decode(bytes, alpha);
    decoding_time += std::chrono::steady_clock::now() - start;
    return image;
  } catch (const Error& fault) {
    throw Error({name}, fault.what());
  }
}

Image read_picture(const std::filesystem::path& file, Alpha alpha) {
  return decode_picture(read_file(file), file.string(), alpha);
}

std::string encode_picture(const Image& image, const std::filesystem::path& name) {
  try {
    return picture_codec().encode(image, lower_case(name.extension().string()));
  } catch (const Error& fault) {
    throw Error({name.string()}, fault.what());
  }
}

void write_picture(const std::filesystem::path& file, const Image& image) {
  write_file(file, encode_picture(image, file));
}

}  // namespace mapsight
