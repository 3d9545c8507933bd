#pragma once

#include <mapsight/basefinder/balance.hpp>

#include "design/basins.hpp"

namespace mapsight::basefinder {

/// One unbroken stretch of border between two basins.
struct Gate {
  std::array<int, 2> basins{};
  float saddle = 0;          ///< the highest clearance with which it can be crossed
  std::optional<Choke> gap;  ///< across it; empty for a sliver of border that does not span the ground
  cv::Point pixel;           ///< where it has that clearance

  [[nodiscard]] double width() const { return gap ? gap->width : 2 * saddle - 1; }
};

/// The gates, widest first.
std::vector<Gate> find_gates(const cv::Mat1f& clearance, const Basins& basins);

}  // namespace mapsight::basefinder
