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

  /// Returns how many bytes were read: fewer than asked for at the input's end, or after an interrupt. Throws Error.
  [[nodiscard]] std::size_t fill(std::span<char> bytes) const;

 private:
  int descriptor_;
  bool owned_;
};

}  // namespace mapsight::system
