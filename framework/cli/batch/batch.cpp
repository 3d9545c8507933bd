#include "batch/batch.hpp"

#include <mapsight/files.hpp>
#include <mapsight/process.hpp>

#include "batch/in_order.hpp"
#include "console.hpp"
#include "words.hpp"

namespace mapsight::cli {
namespace {

/// Runs `reading`, and adds its time to the outcome's.
void timed_read(Outcome& outcome, const std::function<void()>& reading) {
  using Clock = std::chrono::steady_clock;
  outcome.read_start = Clock::now();
  outcome.read_by = std::this_thread::get_id();
  outcome.attempt(reading);
  outcome.read_milliseconds += std::chrono::duration<double, std::milli>(Clock::now() - outcome.read_start).count();
}

}  // namespace

Batch::Batch(Pipeline pipeline, BatchOptions options)
    : pipeline_(std::move(pipeline)),
      options_(std::move(options)),
      feed_(pipeline_.inputs().empty() ? PipelineInput{} : pipeline_.inputs().front(), options_.inputs, options_.raw) {
  shared_.request = {.outputs = options_.outputs, .files = options_.out.has_value(), .keep_all = options_.keep_all};
  check_inputs();
  for (const auto& file : feed_.files()) guard_.protect(file);
  for (const auto& file : pipeline_.sources()) guard_.protect(file);
  for (const auto& [name, file] : options_.named_inputs) guard_.protect(file);
  if (options_.values) {
    guard_.protect(*options_.values);
    values_.emplace(*options_.values);
  }
  for (const auto& [output, file] : options_.kept) reserve(file);  // KeptSequence refuses one that holds anything else
  if (options_.sequence || !options_.kept.empty()) sequence_.emplace(pipeline_, options_.kept);
  if (options_.out) out_.emplace(*options_.out, feed_.several(), pipeline_.files(), guard_);
}

void Batch::check_inputs() const {
  std::vector<std::string> given = keys_of(options_.named_inputs);
  if (!options_.inputs.empty()) {
    if (pipeline_.inputs().empty()) throw PipelineError({}, "the pipeline takes no input");
    given.push_back(pipeline_.inputs().front().name);
  }
  if (pipeline_.preview(shared_.request, given, options_.sequence).computes_nothing) {
    throw PipelineError({pipeline_.sources().back().string()},
                        "has no outputs; add some, or name a stage with --output");
  }
}

const std::filesystem::path& Batch::claim(const std::filesystem::path& file, std::string_view extension,
                                          std::string_view opening) {
  // As when a flag's value is forgotten, and the first of a shell's *.png takes its place.
  if (file.extension() != extension && std::filesystem::is_regular_file(file) &&
      !read_file(file).starts_with(opening)) {
    throw PipelineError({file.string()},
                        "exists and is no " + std::string(extension) + " file, so it will not be overwritten");
  }
  reserve(file);
  return file;
}

bool Batch::follow_game() {
  if (!sequence_ || !several() || !pipeline_.plays()) return false;
  sequence_->sequence().keep_journal();
  return true;
}

void Batch::record(const std::filesystem::path& file) {
  if (!sequence_) throw PipelineError({"--recording"}, "is for the frames of one game; add --sequence");
  reserve(file);
  sequence_->sequence().record(file);
}

void Batch::reserve(const std::filesystem::path& file) {
  guard_.check(file);
  guard_.protect(file);
  if (file.has_parent_path()) make_folder(file.parent_path());
}

void Batch::read_named_inputs() {
  timed_read(shared_, [&] {
    for (const auto& [name, file] : options_.named_inputs) {
      const PipelineInput& input = *std::ranges::find(pipeline_.inputs(), name, &PipelineInput::name);
      shared_.request.inputs.emplace_back(name, fetch_input(input, file));
    }
  });
  if (feed_.several()) shared_.read_milliseconds = 0;
}

std::shared_ptr<Outcome> Batch::begin(Job job) {
  auto outcome = std::make_shared<Outcome>(shared_);
  if (!job.fetch && !options_.named_inputs.empty()) job.label = options_.named_inputs.front().second.string();
  if (out_) outcome->folder = out_->claim(job);
  if (values_) outcome->always([&] { outcome->request.values = values_->next(); });
  outcome->job = std::move(job);
  return outcome;
}

void Batch::read(Outcome& outcome) const {
  if (!outcome.job.fetch) return;
  Named<Value>& inputs = outcome.request.inputs;
  const PipelineInput& input = pipeline_.inputs().front();
  timed_read(outcome, [&] {
    inputs.emplace(inputs.begin(), input.name,
                   options_.cache != nullptr ? options_.cache->fetch(input, outcome.job) : outcome.job.fetch());
  });
}

void Batch::compute(Outcome& outcome) {
  outcome.run_by = std::this_thread::get_id();
  const auto save = [&] {
    if (out_) out_->save(outcome.folder, outcome.result, outcome.request.inputs);
  };
  if (sequence_) {
    outcome.always([&] { sequence_->run(outcome, save); });
  } else {
    outcome.attempt([&] { outcome.result = pipeline_.run(outcome.request); });
    outcome.always(save);
  }
}

bool Batch::run(std::span<const std::unique_ptr<Listener>> listeners) {
  read_named_inputs();
  bool all_ok = true;
  const auto finish = [&](Outcome& outcome) {
    if (sequence_) compute(outcome);  // a sequence's frames are only decoded in parallel
    all_ok = all_ok && outcome.result.status == Status::ok && !outcome.breached();
    for (const auto& listener : listeners) listener->add(outcome);
  };
  const auto next = [&]() -> Task {
    std::optional<Job> job = feed_.next();
    if (!job) return {};
    const std::shared_ptr<Outcome> outcome = begin(std::move(*job));
    if (values_ && interrupted()) return {};  // its values may not have come
    return [&, outcome]() -> Finish {
      read(*outcome);
      if (!sequence_) compute(*outcome);
      return [&, outcome] { finish(*outcome); };
    };
  };
  try {
    run_in_order(next, feed_.several() ? options_.jobs : 1);
  } catch (const OutputClosed&) {
    for (const auto& listener : listeners) listener->cut_short();
    throw OutputClosed{.after_failure = !all_ok};
  }
  if (values_ && !interrupted()) values_->warn_of_a_mismatch();
  for (const auto& listener : listeners) listener->finish();
  return all_ok;
}

}  // namespace mapsight::cli
