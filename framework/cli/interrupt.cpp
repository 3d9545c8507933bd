#include "interrupt.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <mapsight/errors.hpp>
#include <system_error>

namespace mapsight::cli {
namespace {

std::atomic<bool> stop_asked = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupt(); };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void interrupt() { stop_asked = true; }
bool interrupted() { return stop_asked; }

std::size_t read_interruptibly(int descriptor, std::span<char> bytes) {
  constexpr int patience_ms = 100;  // the signal may go to another thread, so the flag is polled
  std::size_t done = 0;
  while (done < bytes.size() && !interrupted()) {
    pollfd waiting{.fd = descriptor, .events = POLLIN};
    if (poll(&waiting, 1, patience_ms) <= 0) continue;
    const ssize_t count = read(descriptor, bytes.data() + done, bytes.size() - done);
    if (count == 0) break;
    if (count < 0) throw Error("input cannot be read: " + std::generic_category().message(errno));
    done += count;
  }
  return done;
}

}  // namespace mapsight::cli
