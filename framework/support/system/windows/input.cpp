#include "system/input.hpp"

#include <fcntl.h>

#include <algorithm>
#include <mapsight/errors.hpp>
#include <mapsight/process.hpp>

#include "api.hpp"
#include "system/process.hpp"

namespace mapsight::system {
namespace {

/// Windows cannot wait on a pipe with a time limit, so a thread of its pool does the reading. An interrupt leaves
/// that thread behind, which is why the bytes are its own.
struct Reading {
  HANDLE source = nullptr;
  std::unique_ptr<char[]> bytes;
  std::size_t wanted = 0;
  DWORD done = 0;
  DWORD fault = ERROR_SUCCESS;
  Handle finished = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));

  void run() {
    // A write of no bytes makes a read of none succeed, which is not the end while the pipe is open.
    DWORD cause = ERROR_SUCCESS;
    do {
      if (ReadFile(source, bytes.get(), static_cast<DWORD>(wanted), &done, nullptr) == 0) cause = GetLastError();
    } while (cause == ERROR_SUCCESS && done == 0 && PeekNamedPipe(source, nullptr, 0, nullptr, nullptr, nullptr) != 0);
    const bool ended = cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED || cause == ERROR_HANDLE_EOF ||
                       cause == ERROR_OPERATION_ABORTED;
    if (!ended && cause != ERROR_MORE_DATA) fault = cause;  // with more data, the rest of a message follows
    SetEvent(finished.get());
  }
};

DWORD WINAPI run_reading(void* shared) {
  const std::unique_ptr<std::shared_ptr<Reading>> reading(static_cast<std::shared_ptr<Reading>*>(shared));
  (*reading)->run();
  return 0;
}

}  // namespace

Input::Input() : descriptor_(0), owned_(false) {}

Input::Input(const std::filesystem::path& file)
    : descriptor_(_wopen(file.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT)), owned_(true) {
  if (descriptor_ < 0)
    throw PipelineError({file.string()}, "cannot be read: " + std::generic_category().message(errno));
}

Input::~Input() {
  if (!owned_) return;
  CancelIoEx(handle_of(descriptor_), nullptr);  // closing would wait for a read that was left behind
  _close(descriptor_);
}

std::size_t Input::read_some(std::span<char> bytes) const {
  if (interrupted()) return 0;
  const auto reading = std::make_shared<Reading>(handle_of(descriptor_),
                                                 std::make_unique_for_overwrite<char[]>(bytes.size()), bytes.size());
  if (QueueUserWorkItem(run_reading, new std::shared_ptr(reading), WT_EXECUTELONGFUNCTION) == 0)
    throw Error("input cannot be read: no thread could be started");
  while (WaitForSingleObject(reading->finished.get(), interrupt_poll_ms) == WAIT_TIMEOUT) {
    if (interrupted()) return 0;
  }
  if (reading->fault != ERROR_SUCCESS)
    throw Error("input cannot be read: " + std::system_category().message(static_cast<int>(reading->fault)));
  std::copy_n(reading->bytes.get(), reading->done, bytes.begin());
  return reading->done;
}

}  // namespace mapsight::system
