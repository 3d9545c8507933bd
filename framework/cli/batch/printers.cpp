#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "batch/outcome.hpp"
#include "console.hpp"

namespace mapsight::cli {
namespace {

std::string figure(double value) { return Node::of_number(rounded(value)).text; }

/// Warnings and errors go to the log in either format.
void log_troubles(const Outcome& outcome) {
  const std::string title = outcome.title();
  const auto titled = [&](const std::string& text) {
    return title.empty() || text.starts_with(title) ? text : title + ": " + text;
  };
  for (const std::string& warning : outcome.result.warnings) log_warning(titled(warning));
  if (outcome.result.status == Status::error) log_error(titled(outcome.result.reason));
}

class JsonPrinter final : public Listener {
 public:
  void add(const Outcome& outcome) override {
    log_troubles(outcome);
    Json line = result_json(outcome.result, outcome.job.label, outcome.read_milliseconds);
    if (outcome.job.frame > 0) line["frame"] = outcome.job.frame;
    print(json_text(line) + '\n');
  }
};

class TextPrinter final : public Listener {
 public:
  TextPrinter(bool several, bool timings) : several_(several), timings_(timings) {}

  void add(const Outcome& outcome) override {
    log_troubles(outcome);
    const Result& result = outcome.result;
    if (!several_ && result.status == Status::error && result.outputs.empty()) return;  // the log has said it all
    std::string text = to_text(result);
    if (timings_) {
      text += "time: read " + figure(outcome.all_reading()) + " ms, pipeline " + figure(result.milliseconds) + " ms\n";
      for (const StageRun& stage : result.stages)
        text += "  " + stage.name + ' ' + figure(stage.milliseconds) + " ms\n";
    }
    const bool names_itself =
        result.status == Status::ok && result.outputs.size() == 1 && result.outputs.front().second.is<Verdict>();
    print((several_ && !names_itself) || outcome.job.frame > 0 ? "== " + outcome.title() + '\n' + text + '\n' : text);
  }

 private:
  bool several_;
  bool timings_;
};

class Tally final : public Listener {
 public:
  explicit Tally(std::size_t total) : progress_(total) {}

  void add(const Outcome& outcome) override {
    ++counts_.at(static_cast<std::size_t>(outcome.breached() ? Status::error : outcome.result.status));
    progress_.advance();
  }

  void finish() override {
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
    const auto [ok, no_result, failed] = counts_;
    log_info(counted(ok + no_result + failed, "input") + " in " + figure(elapsed.count()) +
             " s: " + std::to_string(ok) + " ok, " + std::to_string(no_result) + " with no result, " +
             std::to_string(failed) + " failed");
  }

  void cut_short() override {}

 private:
  ProgressBar progress_;
  std::array<std::size_t, 3> counts_{};  // by Status
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

std::unique_ptr<Listener> json_printer() { return std::make_unique<JsonPrinter>(); }
std::unique_ptr<Listener> text_printer(bool several, bool timings) {
  return std::make_unique<TextPrinter>(several, timings);
}
std::unique_ptr<Listener> tally(std::size_t total) { return std::make_unique<Tally>(total); }

}  // namespace mapsight::cli
