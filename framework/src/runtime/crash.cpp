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
/// The same for all threads to see. Those past the last place share one, and may then go unnamed.
std::array<std::atomic<const std::string*>, 256> activities;
std::atomic<std::size_t> threads_seen = 0;

void set_activity(const std::string* activity) {
  thread_local const std::size_t place = threads_seen++ % activities.size();
  current_activity = activity;
  activities[place].store(activity, std::memory_order_release);
}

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

void tell(std::string_view opening, const std::string* activity) {
  if (activity == nullptr) return;
  for (const std::string_view part : std::array<std::string_view, 3>{opening, *activity, "\n"}) {
    if (write(STDERR_FILENO, part.data(), part.size()) < 0) return;
  }
}

void on_fatal_signal(int signal) {
  if (current_activity != nullptr) {
    tell("mapsight crashed while ", current_activity);
  } else {  // perhaps a thread that a stage started
    for (const auto& activity : activities) tell("another thread crashed while mapsight was ", activity);
  }
  sigaction(signal, &earlier_actions[signal], nullptr);
  std::raise(signal);
}

}  // namespace

CrashNote::CrashNote(const std::string& activity) : outer_(current_activity) {
  if (reporting) {
    thread_local const SignalStack stack;
  }
  set_activity(&activity);
}

CrashNote::~CrashNote() { set_activity(outer_); }

void report_crashes() {
  if (reporting.exchange(true)) return;
  struct sigaction action {};
  action.sa_handler = on_fatal_signal;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : fatal_signals) sigaction(signal, &action, &earlier_actions[signal]);
}

}  // namespace mapsight
