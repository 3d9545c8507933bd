#include "console.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>

namespace mapsight::cli {
namespace {

std::atomic<bool> bar_shown = false;

void clear_bar() {
  if (bar_shown.exchange(false)) std::fputs("\r\033[K", stderr);
}

void write_log(spdlog::level::level_enum level, std::string_view message) {
  static const auto logger = [] {
    auto made = spdlog::stderr_color_mt(
        "mapsight", std::getenv("NO_COLOR") != nullptr ? spdlog::color_mode::never : spdlog::color_mode::automatic);
    made->set_pattern("%^%l%$: %v");
    return made;
  }();
  clear_bar();
  logger->log(level, spdlog::string_view_t(message.data(), message.size()));
}

}  // namespace

void print(std::string_view text) {
  clear_bar();
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  if (errno == EPIPE) throw OutputClosed{};
  throw Error("standard output cannot be written: " + std::generic_category().message(errno));
}

void log_error(std::string_view message) { write_log(spdlog::level::err, message); }
void log_warning(std::string_view message) { write_log(spdlog::level::warn, message); }
void log_info(std::string_view message) { write_log(spdlog::level::info, message); }

void log_faults(const PipelineError& error) {
  // A line that starts with its place is one that editors can jump to.
  for (const Diagnostic& fault : error.faults()) {
    if (fault.where.line == 0) {
      log_error(to_string(fault));
    } else {
      clear_bar();
      std::fputs((to_string(fault) + '\n').c_str(), stderr);
    }
  }
}

void log_warnings(std::span<const Diagnostic> warnings) {
  for (const Diagnostic& warning : warnings) log_warning(to_string(warning));
}

Progress::~Progress() { clear_bar(); }

void Progress::advance(std::string_view note) {
  constexpr std::size_t width = 30;
  ++done_;
  if (total_ < 2 || isatty(STDERR_FILENO) == 0) return;
  std::string bar(std::min(width, width * done_ / total_), '#');
  bar.resize(width, '.');
  const std::string line =
      "\r[" + bar + "] " + std::to_string(done_) + '/' + std::to_string(total_) + ' ' + std::string(note) + "\033[K";
  std::fputs(line.c_str(), stderr);
  bar_shown = true;
}

}  // namespace mapsight::cli
