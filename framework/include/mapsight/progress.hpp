#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace mapsight {

/// For work that can take seconds. Once it has, this shows a bar on a terminal, and lets Ctrl-C end the work.
///
///     Progress progress("trying layouts", rounds);
///     for (int round = 0; round < rounds; ++round, progress.advance()) ...
class Progress {
 public:
  Progress(std::string what, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Call it from one thread, at least a few times a second; it costs a reading of the clock. Throws Error after
  /// Ctrl-C, which fails the frame. With `done` 0 it only does that.
  void advance(std::size_t done = 1);

 private:
  std::string what_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point next_look_;
  bool shown_ = false;
};

}  // namespace mapsight
