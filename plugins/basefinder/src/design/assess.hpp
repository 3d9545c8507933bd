#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <span>

#include "search/grid.hpp"

namespace mapsight::basefinder {

struct ChokeOptions {
  double narrowing = 0.6;  ///< a choke is at most this share as wide as the rooms on both sides
  int min_obstacle = 0;    ///< px: a free-standing wall of less area neither makes a choke nor splits a route
};

/// How fair a map is. There are 1 to `max_bases` bases, all on open pixels, and the objectives are in the picture.
Balance assess_balance(const cv::Mat1b& open, std::span<const cv::Point> bases, std::span<const cv::Point> objectives,
                       const ChokeOptions& options = {}, const Metric& metric = {});

/// Moves every position, so that the map's first pixel is at `origin`.
void move_origin(Balance& balance, cv::Point origin);

}  // namespace mapsight::basefinder
