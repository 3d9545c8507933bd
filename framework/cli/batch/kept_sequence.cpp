#include "batch/kept_sequence.hpp"

#include <mapsight/files.hpp>
#include <set>

#include "system/files.hpp"

namespace mapsight::cli {

KeptSequence::KeptSequence(Pipeline pipeline, const Named<std::filesystem::path>& files)
    : sequence_(std::move(pipeline)) {
  for (const auto& [output, file] : files) {
    std::ignore = sequence_.save(output, file);  // a new sequence writes nothing, but refuses what cannot be kept
    kept_.push_back({output, file});
  }
  read_changed_files();
}

void KeptSequence::read_changed_files() {
  for (Kept& kept : kept_) {
    if (!std::filesystem::exists(kept.file)) continue;
    std::string bytes = read_file(kept.file);
    if (bytes.empty() || bytes != kept.known) sequence_.restore(kept.output, kept.file);
    kept.known = std::move(bytes);
  }
}

void KeptSequence::run(const Request& request, Result& result, const std::function<void()>& save) {
  std::set<std::filesystem::path> folders;  // in one order for every process, so that none waits for ever
  for (const Kept& kept : kept_) folders.insert(system::real_path(kept.file).parent_path());
  std::vector<std::shared_ptr<void>> locks;
  std::ranges::transform(folders, std::back_inserter(locks), system::lock_folder);

  read_changed_files();
  Sequence advanced = sequence_;
  result = advanced.run(request);
  save();
  if (result.status != Status::ok) return;
  for (Kept& kept : kept_) {
    if (!advanced.save(kept.output, kept.file))
      throw Error(quote(kept.output) + " was not computed, so it cannot be kept");
    kept.known = read_file(kept.file);
  }
  sequence_ = std::move(advanced);
}

}  // namespace mapsight::cli
