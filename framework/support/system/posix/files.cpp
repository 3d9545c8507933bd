#include "system/files.hpp"

#include <dirent.h>
#include <sys/file.h>
#include <unistd.h>

namespace mapsight::system {

namespace fs = std::filesystem;

File open_to_read(const fs::path& file) { return {std::fopen(file.c_str(), "rbe"), std::fclose}; }
File open_to_write(const fs::path& file) { return {std::fopen(file.c_str(), "wbe"), std::fclose}; }
File open_to_append(const fs::path& file) { return {std::fopen(file.c_str(), "abe"), std::fclose}; }

bool sync(std::FILE* file) { return fdatasync(fileno(file)) == 0; }

bool replace(const fs::path& draft, const fs::path& target) { return std::rename(draft.c_str(), target.c_str()) == 0; }

bool is_device(const fs::path& file) {
  std::error_code missing;
  return fs::is_other(file, missing);
}

fs::path real_path(const fs::path& file) {
  std::error_code nameless;
  fs::path real = fs::weakly_canonical(fs::absolute(file, nameless), nameless);
  if (std::error_code missing; !fs::is_symlink(real, missing)) return real;
  const fs::path target = fs::read_symlink(real, nameless);  // a link to a file that is not there yet
  return nameless || fs::exists(real, nameless) ? fs::path() : real_path(real.parent_path() / target);
}

std::shared_ptr<void> lock_folder(const fs::path& folder) {
  DIR* const opened = opendir(folder.c_str());
  if (opened == nullptr) return nullptr;
  const std::shared_ptr<DIR> held(opened, closedir);
  return flock(dirfd(opened), LOCK_EX) == 0 ? held : nullptr;
}

fs::path standard_input_file() { return real_path("/dev/stdin"); }

std::int64_t change_time(const fs::path& file) {
  std::error_code missing;
  const fs::file_time_type time = fs::last_write_time(file, missing);
  return missing ? 0 : time.time_since_epoch().count();
}

}  // namespace mapsight::system
