#pragma once

#include "design/territory.hpp"

namespace mapsight::basefinder {

struct ChokeOptions {
  double narrowing = 0.6;  ///< a choke is at most this share as wide as the rooms on both sides
  int min_obstacle = 0;    ///< px: a free-standing wall of less area neither makes a choke nor splits a route
};

/// Territories, races, the distances between bases and what none reaches. There are 1 to `max_bases` bases, each with
/// at least one cell. Every cell is in the picture, and those of the bases are open.
Balance measure_races(const cv::Mat1b& open, std::span<const Site> bases, std::span<const Site> objectives,
                      const Metric& metric = {});

/// Adds choke points, bottlenecks and lanes to what `measure_races` gave.
void add_narrows(Balance& balance, std::span<const Site> bases, ChokeOptions options, const Metric& metric);

/// All that is known of how fair a map is. The figures are the same however the map is flipped or turned.
Balance assess_balance(const cv::Mat1b& open, std::span<const Site> bases, std::span<const Site> objectives,
                       const ChokeOptions& options = {}, const Metric& metric = {});

/// Moves every position, so that the map's first pixel is at `origin`.
void move_origin(Balance& balance, cv::Point origin);

}  // namespace mapsight::basefinder
