#include "system/files.hpp"

#include <unistd.h>

namespace mapsight::system {

namespace fs = std::filesystem;

File open_to_read(const fs::path& file) { return {std::fopen(file.c_str(), "rbe"), std::fclose}; }
File open_to_write(const fs::path& file) { return {std::fopen(file.c_str(), "wbe"), std::fclose}; }

bool sync(std::FILE* file) { return fdatasync(fileno(file)) == 0; }

bool replace(const fs::path& draft, const fs::path& target) { return std::rename(draft.c_str(), target.c_str()) == 0; }

bool is_device(const fs::path& file) {
  std::error_code missing;
  return fs::is_other(file, missing);
}

fs::path real_path(const fs::path& file) {
  std::error_code nameless;
  return fs::weakly_canonical(fs::absolute(file, nameless), nameless);
}

fs::path standard_input_file() { return real_path("/dev/stdin"); }

std::int64_t change_time(const fs::path& file) {
  std::error_code missing;
  const fs::file_time_type time = fs::last_write_time(file, missing);
  return missing ? 0 : time.time_since_epoch().count();
}

}  // namespace mapsight::system
