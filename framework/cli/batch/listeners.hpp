#pragma once

#include "batch/outcome.hpp"

/// The ways in which `run` shows its outcomes.
namespace mapsight::cli {

/// A line of JSON for each, on standard output.
std::unique_ptr<Listener> json_printer();
/// Text on standard output: under a heading for each of `several`, and with each stage's time if `timings`.
std::unique_ptr<Listener> text_printer(bool several, bool timings);
/// A progress bar over `total` runs, and a count of each status at the end.
std::unique_ptr<Listener> tally(std::size_t total);
/// A file in Chrome's trace format.
std::unique_ptr<Listener> trace_writer(std::filesystem::path file);
/// One HTML page that needs nothing else.
std::unique_ptr<Listener> report_writer(std::filesystem::path file, Pipeline pipeline);

}  // namespace mapsight::cli
