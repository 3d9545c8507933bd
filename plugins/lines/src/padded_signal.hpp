#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace mapsight::lines {

/// A copy of a signal with each end repeated, so that whole vectors can be read round any sample. Since the ends are
/// level, neither is a maximum.
class PaddedSignal {
 public:
  static constexpr int padding = 32;  ///< samples at each end: two vectors

  /// The signal is not empty.
  explicit PaddedSignal(std::span<const std::uint8_t> signal) : samples_(signal.size() + 2 * padding, signal.back()) {
    std::ranges::copy(signal, std::fill_n(samples_.begin(), padding, signal.front()));
  }

  [[nodiscard]] int size() const { return static_cast<int>(samples_.size()) - 2 * padding; }
  [[nodiscard]] const std::uint8_t& operator[](int index) const { return samples_[index + padding]; }

 private:
  std::vector<std::uint8_t> samples_;
};

}  // namespace mapsight::lines
