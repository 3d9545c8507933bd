#pragma once

#include <mapsight/errors.hpp>

/// Results go to standard output; logs and progress go to standard error, in colour only on a terminal.
namespace mapsight::cli {

/// The reader of standard output has gone, as `head` does when it has enough.
struct OutputClosed {
  bool after_failure = false;  ///< an input had given no result by then
};

/// Writes to standard output and flushes. Throws OutputClosed, or Error when the write fails otherwise.
void print(std::string_view text);

/// From now on, after Ctrl-C the frames already begun are finished and printed, and no more are taken. A second one
/// ends the process.
void catch_interrupts();

void log_error(std::string_view message);
void log_warning(std::string_view message);
void log_info(std::string_view message);
void log_faults(const PipelineError& error);
void log_warnings(std::span<const Diagnostic> warnings);

/// A bar on standard error, shown only on a terminal. Anything printed or logged takes its line.
class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void advance(std::string_view note = {});

 private:
  std::size_t total_;
  std::size_t done_ = 0;
};

}  // namespace mapsight::cli
