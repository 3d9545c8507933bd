#include "writing/new_folder.hpp"

#include <mapsight/errors.hpp>
#include <random>
#include <vector>

namespace mapsight::chapters {

namespace fs = std::filesystem;

NewFolder::NewFolder(const fs::path& target) try : target_(fs::weakly_canonical(fs::absolute(target))) {
  if (!target_.has_filename()) target_ = target_.parent_path();
  const bool there = fs::exists(target_);
  if (there && !(fs::is_directory(target_) && fs::is_empty(target_)))
    throw Error({target.string()}, "this is not an empty folder, and nothing is overwritten; name a new one");
  // A folder that is there already stays itself: it may be the working directory, or a drive of its own.
  scratch_ = (there ? target_ : target_.parent_path()) / (".importing-" + std::to_string(std::random_device()()));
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
