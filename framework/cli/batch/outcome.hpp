#pragma once

#include <algorithm>
#include <mapsight/types/verdict.hpp>
#include <thread>

#include "batch/feed.hpp"

namespace mapsight::cli {

class ReportFile;

/// One run, from its input to its result.
struct Outcome {
  Job job;
  Request request;
  Result result;
  std::shared_ptr<const Moment> moment;  ///< if a journal is kept
  std::filesystem::path folder;          ///< for its files, under --out

  std::chrono::steady_clock::time_point read_start;
  double read_milliseconds = 0;
  std::thread::id read_by;
  std::thread::id run_by;

  /// "shot.png", or "frame 12" of a stream.
  [[nodiscard]] std::string title() const { return job.frame > 0 ? "frame " + std::to_string(job.frame) : job.label; }

  [[nodiscard]] double all_reading() const { return read_milliseconds + result.decoding_milliseconds; }

  /// Whether an output is a verdict with a breach.
  [[nodiscard]] bool breached() const {
    return std::ranges::any_of(result.outputs, [](const std::pair<std::string, Value>& output) {
      return output.second.is<Verdict>() && !output.second.as<Verdict>().passed();
    });
  }

  /// Runs one part of the work, unless an earlier part failed. What it throws fails this run alone.
  void attempt(const std::function<void()>& part) {
    if (result.status != Status::error) always(part);
  }

  /// The same, even after a failure.
  void always(const std::function<void()>& part) {
    try {
      part();
    } catch (const std::exception& fault) {
      result.reason = (result.status == Status::error ? result.reason + '\n' : "") + fault.what();
      result.status = Status::error;
      result.stopped_at.clear();
    }
  }
};

/// Sees each outcome, one at a time and in input order.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void add(const Outcome& outcome) = 0;
  /// After the last one.
  virtual void finish() {}
  /// In place of finish(), when the reader of standard output has gone.
  virtual void cut_short() { finish(); }
};

/// The ways in which `run` shows its outcomes.

/// A line of JSON for each, on standard output.
std::unique_ptr<Listener> json_printer();
/// Text on standard output: under a heading for each of `several`, and with each stage's time if `timings`.
std::unique_ptr<Listener> text_printer(bool several, bool timings);
/// A progress bar over `total` runs, and a count of each status at the end.
std::unique_ptr<Listener> tally(std::size_t total);
/// A file in Chrome's trace format.
std::unique_ptr<Listener> trace_writer(std::filesystem::path file);
/// One HTML page that needs nothing else.
std::unique_ptr<Listener> report_writer(ReportFile& file, const Pipeline& pipeline, bool several);
/// The same for a game: its timeline.
std::unique_ptr<Listener> timeline_writer(std::filesystem::path file, const Pipeline& pipeline);

}  // namespace mapsight::cli
