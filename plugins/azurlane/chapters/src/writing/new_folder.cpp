#include "writing/new_folder.hpp"

#include <mapsight/errors.hpp>
#include <random>
#include <vector>

namespace mapsight::chapters {

namespace fs = std::filesystem;

namespace {

/// Removes the hidden folders of imports that were killed: those named `prefix` and a number.
void remove_leftovers(const fs::path& folder, const std::string& prefix) {
  std::error_code ignored;
  for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(folder, ignored), {})) {
    const std::string name = entry.filename().string();
    if (name.starts_with(prefix) && name.find_first_not_of("0123456789", prefix.size()) == std::string::npos)
      fs::remove_all(entry, ignored);
  }
}

}  // namespace

NewFolder::NewFolder(const fs::path& target) try : target_(fs::weakly_canonical(fs::absolute(target))) {
  if (!target_.has_filename()) target_ = target_.parent_path();
  const bool there = fs::exists(target_);
  // A folder that is there already stays itself: it may be the working directory, or a drive of its own.
  const fs::path home = there ? target_ : target_.parent_path();
  const std::string prefix = there ? ".importing-" : '.' + target_.filename().string() + ".importing-";
  remove_leftovers(home, prefix);
  if (there && !(fs::is_directory(target_) && fs::is_empty(target_)))
    throw Error({target.string()}, "this is not an empty folder, and nothing is overwritten; name a new one");
  scratch_ = home / (prefix + std::to_string(std::random_device()()));
  fs::create_directories(scratch_);
} catch (const fs::filesystem_error& fault) {
  throw Error({target.string()}, "cannot be written: " + fault.code().message());
}

NewFolder::~NewFolder() {
  std::error_code ignored;
  fs::remove_all(scratch_, ignored);
}

void NewFolder::finish() const try {
  if (scratch_.parent_path() != target_) return fs::rename(scratch_, target_);
  const std::vector<fs::path> files(fs::directory_iterator(scratch_), {});
  for (const fs::path& file : files) fs::rename(file, target_ / file.filename());
} catch (const fs::filesystem_error& fault) {
  throw Error({target_.string()}, "cannot be written: " + fault.code().message());
}

}  // namespace mapsight::chapters
