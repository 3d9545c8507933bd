#pragma once

#include <mapsight/progress.hpp>

#include "design/gates.hpp"

namespace mapsight::basefinder {

struct Bottlenecks {
  std::vector<Choke> gaps;
  double capacity = 0;       ///< of the whole cut
  bool has_slivers = false;  ///< some of the cut has no gap to show for it
};

/// The ways between basins, found as minimum cuts of the graph whose edges are the gates and whose capacities are
/// their widths. Gaps are given narrowest first.
class GateNetwork {
 public:
  /// `walls` numbers each connected piece of wall, on the map with one more pixel all round. The gates outlive this.
  GateNetwork(std::size_t basins, std::span<const Gate> gates, cv::Mat1i walls);

  /// The gaps of least total width that part two basins. Whatever passes between the two must use one of them, and
  /// each can be used while the others are shut, so there is one for each separate route.
  [[nodiscard]] Bottlenecks bottlenecks(int from, int to, Progress& progress) const;

  /// The narrowest set of two or more gaps that parts two basins, if there is one. It overlooks the gates that all
  /// routes share, such as a base's one ramp, and those that are marked in `overlooked`.
  [[nodiscard]] std::vector<Choke> lanes(int from, int to, std::vector<bool> overlooked, Progress& progress) const;

 private:
  /// The gates of a minimum cut that uses none that is overlooked; empty if there is no such cut.
  [[nodiscard]] std::vector<std::size_t> cut(int from, int to, const std::vector<bool>& overlooked,
                                             Progress& progress) const;
  [[nodiscard]] std::vector<Choke> gaps_of(std::span<const std::size_t> cut) const;
  [[nodiscard]] std::size_t walls_touched(std::span<const Choke> gaps) const;

  std::size_t basins_;
  std::span<const Gate> gates_;
  cv::Mat1i walls_;
};

}  // namespace mapsight::basefinder
