#include "system/process.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace mapsight::system {
namespace {

void (*interrupt_handler)() = nullptr;
void (*crash_handler)() = nullptr;
std::array<struct sigaction, NSIG> earlier_actions;

void on_fatal_signal(int signal) {
  crash_handler();
  sigaction(signal, &earlier_actions[signal], nullptr);
  std::raise(signal);
}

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

}  // namespace

const std::string_view library_extension = ".so";
const char path_separator = ':';

int library_flags() { return RTLD_NOW; }  // or else a missing symbol would end the process at its first call

void keep_loaded(void* address) {
  if (Dl_info library{}; dladdr(address, &library) != 0) dlopen(library.dli_fname, RTLD_NOW | RTLD_NODELETE);
}

int process_id() { return getpid(); }

std::optional<std::string> variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  if (value) {
    setenv(name.c_str(), value->c_str(), 1);
  } else {
    unsetenv(name.c_str());
  }
}

std::vector<std::string> start_console(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool reader_has_gone() { return errno == EPIPE; }

void on_interrupt(void (*handler)()) {
  interrupt_handler = handler;
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupt_handler(); };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void on_crash(void (*handler)()) {
  crash_handler = handler;
  struct sigaction action {};
  action.sa_handler = on_fatal_signal;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
    sigaction(signal, &action, &earlier_actions[signal]);
}

void reserve_crash_stack() { thread_local const SignalStack stack; }

void write_in_crash(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

}  // namespace mapsight::system
