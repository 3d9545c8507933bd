#pragma once

#include <cstddef>
#include <filesystem>
#include <span>

namespace mapsight::system {

/// Standard input, a file or a named pipe, read with no buffer. Waiting for it ends at an interrupt.
class Input {
 public:
  /// Standard input.
  Input();
  /// Throws PipelineError naming the file.
  explicit Input(const std::filesystem::path& file);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  /// Waits for some bytes, and returns how many: 0 at the input's end, or after an interrupt. Throws Error.
  [[nodiscard]] std::size_t read_some(std::span<char> bytes) const;

  /// Waits for all of them, and returns fewer only at the input's end, or after an interrupt.
  [[nodiscard]] std::size_t fill(std::span<char> bytes) const {
    std::size_t done = 0;
    for (std::size_t count = 1; done < bytes.size() && count > 0; done += count) count = read_some(bytes.subspan(done));
    return done;
  }

 private:
  int descriptor_;
  bool owned_;
};

}  // namespace mapsight::system
