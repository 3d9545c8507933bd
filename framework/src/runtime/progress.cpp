#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mapsight/errors.hpp>
#include <mapsight/process.hpp>
#include <mapsight/progress.hpp>

#include "system/process.hpp"

namespace mapsight {
namespace {

constexpr std::chrono::milliseconds quick_work{500};
std::atomic<bool> stop_asked = false;
std::atomic<bool> bar_shown = false;

}  // namespace

void interrupt() { stop_asked = true; }
bool interrupted() { return stop_asked; }

void draw_progress_bar(std::size_t done, std::size_t total, std::string_view note) {
  constexpr std::size_t width = 30;
  if (!system::errors_go_to_terminal()) return;
  std::string bar(std::min(width, width * done / std::max<std::size_t>(total, 1)), '#');
  bar.resize(width, '.');
  const std::string line =
      "\r[" + bar + "] " + std::to_string(done) + '/' + std::to_string(total) + ' ' + std::string(note) + "\033[K";
  std::fputs(line.c_str(), stderr);
  bar_shown = true;
}

void clear_progress_bar() {
  if (bar_shown.exchange(false)) std::fputs("\r\033[K", stderr);
}

Progress::Progress(std::string what, std::size_t total)
    : what_(std::move(what)), total_(total), next_look_(std::chrono::steady_clock::now() + quick_work) {}

Progress::~Progress() {
  if (shown_) clear_progress_bar();
}

void Progress::advance(std::size_t done) {
  done_ += done;
  const auto now = std::chrono::steady_clock::now();
  if (interrupted()) {
    static const auto first_seen = now;  // a quick frame is still finished
    if (now - first_seen > quick_work / 2) throw Error("interrupted while " + what_);
  }
  if (now < next_look_) return;
  next_look_ = now + std::chrono::milliseconds(system::interrupt_poll_ms);
  draw_progress_bar(done_, total_, what_);
  shown_ = true;
}

}  // namespace mapsight
