#pragma once

#include <thread>

#include "batch/feed.hpp"

namespace mapsight::cli {

/// One run, from its input to its result.
struct Outcome {
  Job job;
  Request request;
  Result result;
  std::filesystem::path folder;  ///< for its files, under --out

  std::chrono::steady_clock::time_point read_start;
  double read_milliseconds = 0;
  std::vector<std::string> read_warnings;
  std::thread::id read_by;
  std::thread::id run_by;

  /// "shot.png", or "frame 12" of a stream.
  [[nodiscard]] std::string title() const { return job.frame > 0 ? "frame " + std::to_string(job.frame) : job.label; }

  [[nodiscard]] double all_reading() const { return read_milliseconds + result.decoding_milliseconds; }

  /// Runs one part of the work, unless an earlier part failed. What it throws fails this run alone.
  void attempt(const std::function<void()>& part) {
    if (result.status == Status::error) return;
    try {
      part();
    } catch (const std::exception& fault) {
      result.status = Status::error;
      result.reason = fault.what();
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

}  // namespace mapsight::cli
