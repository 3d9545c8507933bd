#pragma once

#include <cstdint>
#include <limits>
#include <mapsight/progress.hpp>
#include <span>
#include <vector>

namespace mapsight::pathfind {

using Vertex = std::uint32_t;

/// A path's length in fixed point, so that equal paths compare equal whatever the order of their steps.
using Length = std::int64_t;
inline constexpr Length no_path = std::numeric_limits<Length>::max();

/// An undirected graph that is searched again and again, by one thread at a time.
class Graph {
 public:
  /// For each vertex, the length of the shortest path from any source, or `no_path`. The next search overwrites
  /// them. `progress` is not advanced, but is given the chance to interrupt.
  virtual std::span<const Length> search(std::span<const Vertex> sources, Progress& progress) = 0;

 protected:
  Graph() = default;
  Graph(const Graph&) = default;
  Graph& operator=(const Graph&) = default;
  ~Graph() = default;
};

/// Lets a tight loop be interrupted at the cost of a counter.
class InterruptCheck {
 public:
  explicit InterruptCheck(Progress& progress) : progress_(progress) {}

  /// `work` counts operations of some nanoseconds each.
  void operator()(std::size_t work = 1) {
    constexpr std::size_t interval = 1U << 17U;
    if ((work_ += work) < interval) return;
    work_ = 0;
    progress_.advance(0);
  }

 private:
  Progress& progress_;
  std::size_t work_ = 0;
};

}  // namespace mapsight::pathfind
