#include <algorithm>
#include <mapsight/files.hpp>
#include <mapsight/saving.hpp>
#include <nlohmann/json.hpp>

#include "batch/outcome.hpp"
#include "console.hpp"

namespace mapsight::cli {
namespace {

class TraceWriter final : public Listener {
 public:
  explicit TraceWriter(std::filesystem::path file) : file_(std::move(file)) {}

  void add(const Outcome& outcome) override {
    constexpr std::size_t most_runs = 10'000;  // a stream has no end
    if (++runs_ == most_runs + 1) log_warning("the trace holds only the first " + std::to_string(most_runs) + " runs");
    if (runs_ > most_runs) return;
    const Result& result = outcome.result;
    if (outcome.read_milliseconds > 0)
      event("read", outcome, outcome.read_by, outcome.read_start, outcome.read_milliseconds);
    if (result.stages.empty()) return;
    event("pipeline", outcome, outcome.run_by, result.stages.front().start,
          result.milliseconds + result.decoding_milliseconds);
    for (const StageRun& stage : result.stages)
      event(stage.name, outcome, outcome.run_by, stage.start, stage.milliseconds);
  }

  void finish() override { write_file(file_, "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[" + events_ + "\n]}\n"); }

 private:
  using Clock = std::chrono::steady_clock;

  void event(const std::string& name, const Outcome& outcome, std::thread::id thread, Clock::time_point start,
             double milliseconds) {
    if (std::ranges::count(threads_, thread) == 0) threads_.push_back(thread);
    const Json json{{"name", name},
                    {"ph", "X"},  // a span with a duration, in microseconds
                    {"ts", std::chrono::duration<double, std::micro>(start - origin_).count()},
                    {"dur", rounded(milliseconds * 1000, 3)},
                    {"pid", 1},
                    {"tid", std::ranges::find(threads_, thread) - threads_.begin() + 1},
                    {"args", {{"input", outcome.title()}}}};
    events_ += (events_.empty() ? "\n" : ",\n") + json_text(json);
  }

  std::filesystem::path file_;
  Clock::time_point origin_ = Clock::now();
  std::vector<std::thread::id> threads_;
  std::size_t runs_ = 0;
  std::string events_;
};

}  // namespace

std::unique_ptr<Listener> trace_writer(std::filesystem::path file) {
  return std::make_unique<TraceWriter>(std::move(file));
}

}  // namespace mapsight::cli
