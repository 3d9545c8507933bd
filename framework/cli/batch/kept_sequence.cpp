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

void KeptSequence::write_files(const Sequence& sequence) {
  for (Kept& kept : kept_) {
    if (!sequence.save(kept.output, kept.file))
      throw Error(quote(kept.output) + " was not computed, so it cannot be kept");
    kept.known = read_file(kept.file);
  }
}

void KeptSequence::write_held_values() {
  for (Kept& kept : kept_) {
    if (sequence_.save(kept.output, kept.file)) {
      kept.known = read_file(kept.file);
    } else if (!std::exchange(kept.known, {}).empty()) {
      std::filesystem::remove(kept.file);  // it had only held values, and those were refused
    }
  }
}

void KeptSequence::run(Outcome& outcome, const std::function<void()>& save) {
  std::set<std::filesystem::path> folders;  // in one order for every process, so that none waits for ever
  for (const Kept& kept : kept_) folders.insert(system::real_path(kept.file).parent_path());
  std::vector<std::shared_ptr<void>> locks;
  std::ranges::transform(folders, std::back_inserter(locks), system::lock_folder);

  const Named<Node>& values = outcome.request.values;
  try {
    read_changed_files();
  } catch (const Error&) {
    sequence_.skip(values);
    throw;
  }
  Sequence advanced = sequence_;
  outcome.attempt([&] { outcome.result = advanced.run(outcome.request); });
  if (!outcome.result.stages.empty()) outcome.moment = advanced.moment();
  const bool gave_result = outcome.result.status == Status::ok;
  outcome.always(save);
  if (gave_result) outcome.attempt([&] { write_files(advanced); });

  const bool stage_stopped_it = !gave_result && !outcome.result.stopped_at.empty();
  if (outcome.result.status == Status::ok || stage_stopped_it) {
    sequence_ = std::move(advanced);
  } else {
    sequence_.skip(values);
  }
  if (outcome.result.status == Status::ok) return;
  const bool went_on = stage_stopped_it && outcome.result.stages.back().name != outcome.result.stopped_at;
  if (!values.empty() || went_on || (stage_stopped_it && outcome.result.status == Status::error)) write_held_values();
}

}  // namespace mapsight::cli
