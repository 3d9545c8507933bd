#include "console.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <mapsight/process.hpp>

#include "system/process.hpp"

namespace mapsight::cli {
namespace {

void write_log(spdlog::level::level_enum level, std::string_view message) {
  static const auto logger = [] {
    auto made = spdlog::stderr_color_mt(
        "mapsight", system::variable("NO_COLOR") ? spdlog::color_mode::never : spdlog::color_mode::automatic);
    made->set_formatter(
        std::make_unique<spdlog::pattern_formatter>("%^%l%$: %v", spdlog::pattern_time_type::local, "\n"));
    return made;
  }();
  clear_progress_bar();
  logger->log(level, spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace

void print(std::string_view text) {
  clear_progress_bar();
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  if (system::reader_has_gone()) throw OutputClosed{};
  throw Error("standard output cannot be written: " + std::generic_category().message(errno));
}

void catch_interrupts() { system::on_interrupt(interrupt); }

void log_error(std::string_view message) { write_log(spdlog::level::err, message); }
void log_warning(std::string_view message) { write_log(spdlog::level::warn, message); }
void log_info(std::string_view message) { write_log(spdlog::level::info, message); }

void log_faults(const PipelineError& error) {
  // A line that starts with its place is one that editors can jump to.
  for (const Diagnostic& fault : error.faults()) {
    if (fault.where.line == 0) {
      log_error(to_string(fault));
    } else {
      clear_progress_bar();
      std::fputs((to_string(fault) + '\n').c_str(), stderr);
    }
  }
}

void log_warnings(std::span<const Diagnostic> warnings) {
  for (const Diagnostic& warning : warnings) log_warning(to_string(warning));
}

ProgressBar::~ProgressBar() { clear_progress_bar(); }

void ProgressBar::advance(std::string_view note) {
  if (total_ > 1) draw_progress_bar(++done_, total_, note);
}

}  // namespace mapsight::cli
