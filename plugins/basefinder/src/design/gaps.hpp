#pragma once

#include <mapsight/basefinder/balance.hpp>

#include "design/gates.hpp"

namespace mapsight::basefinder {

/// The line across a border whose ends are two pixel corners, each named after the pixel below and to its right.
///
/// It joins the walls nearest to them, slid along those walls until it is shortest. Under `least_width` it has slid
/// off to another gap or into a nook: then it is the first line if both corners touch a wall, and otherwise empty.
std::optional<Choke> gap_between(const cv::Mat1f& clearance, cv::Point one, cv::Point other, double least_width);

/// The gates between rooms, narrowest first, much as BWEM finds them. From the widest gate down, two basins become
/// one room unless the gate's clearance is at most `narrowing` times that of both, and at least a pixel less.
std::vector<Choke> find_chokes(const Basins& basins, std::span<const Gate> gates, double narrowing);

}  // namespace mapsight::basefinder
