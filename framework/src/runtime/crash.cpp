#include "runtime/crash.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <string_view>
#include <vector>

namespace mapsight {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
std::array<struct sigaction, NSIG> earlier_actions;
std::atomic<bool> reporting = false;
thread_local const std::string* current_activity = nullptr;

/// A stack for the handler, since the crash may be that the thread's own has overflowed.
class SignalStack {
 public:
  SignalStack() {
    stack_t earlier{};
    sigaltstack(nullptr, &earlier);
    if ((earlier.ss_flags & SS_DISABLE) == 0) return;
    memory_.resize(65536);
    const stack_t ours{.ss_sp = memory_.data(), .ss_size = memory_.size()};
    sigaltstack(&ours, nullptr);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() {
    const stack_t none{.ss_flags = SS_DISABLE};
    if (!memory_.empty()) sigaltstack(&none, nullptr);
  }

 private:
  std::vector<char> memory_;
};

void on_fatal_signal(int signal) {
  if (current_activity != nullptr) {
    for (const std::string_view part :
         std::array<std::string_view, 3>{"mapsight crashed while ", *current_activity, "\n"}) {
      if (write(STDERR_FILENO, part.data(), part.size()) < 0) break;
    }
  }
  sigaction(signal, &earlier_actions[signal], nullptr);
  std::raise(signal);
}

}  // namespace

CrashNote::CrashNote(const std::string& activity) : outer_(current_activity) {
  if (reporting) {
    thread_local const SignalStack stack;
  }
  current_activity = &activity;
}

CrashNote::~CrashNote() { current_activity = outer_; }

void report_crashes() {
  if (reporting.exchange(true)) return;
  struct sigaction action {};
  action.sa_handler = on_fatal_signal;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : fatal_signals) sigaction(signal, &action, &earlier_actions[signal]);
}

}  // namespace mapsight
