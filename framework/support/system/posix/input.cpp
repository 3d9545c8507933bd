#include "system/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <mapsight/errors.hpp>
#include <mapsight/process.hpp>

#include "system/process.hpp"

namespace mapsight::system {

Input::Input() : descriptor_(STDIN_FILENO), owned_(false) {}

Input::Input(const std::filesystem::path& file) : owned_(true) {
  // A named pipe is opened for writing too. Opening it then does not wait, and it does not end each time that a bot
  // closes it.
  std::error_code missing;
  const bool named_pipe = std::filesystem::is_fifo(std::filesystem::symlink_status(file, missing));
  descriptor_ = open(file.c_str(), (named_pipe ? O_RDWR : O_RDONLY) | O_CLOEXEC);
  if (descriptor_ < 0) throw PipelineError({file}, "cannot be read: " + std::generic_category().message(errno));
}

Input::~Input() {
  if (owned_) close(descriptor_);
}

std::size_t Input::read_some(std::span<char> bytes) const {
  while (!interrupted()) {
    pollfd waiting{.fd = descriptor_, .events = POLLIN};
    if (poll(&waiting, 1, interrupt_poll_ms) <= 0) continue;
    const ssize_t count = read(descriptor_, bytes.data(), bytes.size());
    if (count < 0) throw Error("input cannot be read: " + std::generic_category().message(errno));
    return count;
  }
  return 0;
}

}  // namespace mapsight::system
