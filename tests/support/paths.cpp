#include "paths.hpp"

#include <mapsight/files.hpp>
#include <random>

namespace mapsight::test {

namespace fs = std::filesystem;

fs::path source_path(std::string_view relative) { return fs::path(SOURCE_DIR) / relative; }
fs::path build_path(std::string_view relative) { return fs::path(BINARY_DIR) / relative; }
fs::path data_path(std::string_view relative) { return fs::path(SOURCE_DIR).parent_path() / "shared/data" / relative; }

Scratch::Scratch() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("mapsight-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view text) {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write_file(file, text);
  return file;
}

}  // namespace mapsight::test
