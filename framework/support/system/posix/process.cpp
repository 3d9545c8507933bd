#include "system/process.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

int library_flags(const std::filesystem::path& /*bundled*/) {
  return RTLD_NOW;  // or else a missing symbol would end the process at its first call
}

void keep_loaded(void* address) {
  if (Dl_info library{}; dladdr(address, &library) != 0) dlopen(library.dli_fname, RTLD_NOW | RTLD_NODELETE);
}

int process_id() { return getpid(); }

bool is_running(int process) { return kill(process, 0) == 0 || errno != ESRCH; }

std::optional<bool> run_unseen(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::vector<char*> words{const_cast<char*>(program.c_str())};
  for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
  words.push_back(nullptr);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {0, 1, 2}) posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  pid_t child = 0;
  const bool started = posix_spawn(&child, program.c_str(), &streams, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&streams);
  int status = 0;
  if (!started || waitpid(child, &status, 0) != child) return std::nullopt;
  return status == 0;
}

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

std::vector<std::string> arguments_of(int argc, char** argv) { return {argv + 1, argv + argc}; }

void start_console() {}

void expect_large_frames() {
  [[maybe_unused]] constexpr int mebibyte = 1 << 20;
#ifdef F_SETPIPE_SZ
  // In a pipe of the usual size, the writer and we take forty turns over a frame.
  if (fcntl(STDIN_FILENO, F_GETPIPE_SZ) < mebibyte) fcntl(STDIN_FILENO, F_SETPIPE_SZ, mebibyte);
#endif
#ifdef __GLIBC__
  // Otherwise each frame's memory may go back to the system, and fetching it again takes longer than reading the frame.
  mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
  mallopt(M_TRIM_THRESHOLD, 64 * mebibyte);
#endif
}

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
