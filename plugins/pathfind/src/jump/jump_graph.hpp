#pragma once

#include <mapsight/pathfind/graph.hpp>
#include <optional>
#include <span>
#include <unordered_map>

#include "jump/jump_grid.hpp"

namespace mapsight::pathfind::jump {

/// A length in fixed point, so that routes of equal length compare equal whatever the order of their steps.
inline constexpr Length straight_step = Length{1} << 32U;
inline constexpr Length diagonal_step = 6'074'001'000;  ///< sqrt(2) * 2^32, to 1 part in 10^11

/// The length of the shortest walk between two cells where there are no walls.
inline Length octile(cv::Point a, cv::Point b) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return straight_step * std::max(dx, dy) + (diagonal_step - straight_step) * std::min(dx, dy);
}

/// A walk to a jump point: diagonally, perhaps, and then straight.
struct Jump {
  Length length = 0;
  std::uint32_t to = 0;
  Heading heading = east;  ///< on arrival
};

/// The jump points of a map, numbered as they are met, and the jumps between them. Where a jump leads does not
/// depend on the goal, so each is scanned for once, when a search first needs it.
class JumpGraph {
 public:
  explicit JumpGraph(const cv::Mat1b& open) : grid_(open) {}

  [[nodiscard]] const JumpGrid& grid() const { return grid_; }
  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  [[nodiscard]] cv::Point cell(std::uint32_t point) const { return cells_[point]; }

  /// The jumps in all eight directions from any open cell.
  std::vector<Jump> jumps_from_start(cv::Point start);

  /// The jumps that a shortest route may take after arriving at a jump point with this heading. They last until the
  /// next call.
  std::span<const Jump> jumps_onward(std::uint32_t point, Heading heading) {
    const std::optional<Slice> known = onward_[point][heading];
    const Slice slice = known ? *known : discover(point, heading);
    return std::span(jumps_).subspan(slice.first, slice.count);
  }

 private:
  struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  Slice discover(std::uint32_t point, Heading heading);
  void jump_straight(cv::Point origin, cv::Point from, Heading heading, std::vector<Jump>& found);
  void jump_diagonally(cv::Point origin, Heading one, Heading other, std::vector<Jump>& found);

  JumpGrid grid_;
  std::unordered_map<std::int64_t, std::uint32_t> numbers_;
  std::vector<cv::Point> cells_;
  std::vector<std::array<std::optional<Slice>, headings.size()>> onward_;  ///< into jumps_, by point and heading
  std::vector<Jump> jumps_;
};

}  // namespace mapsight::pathfind::jump
