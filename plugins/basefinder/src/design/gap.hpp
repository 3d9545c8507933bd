#pragma once

#include <mapsight/basefinder/balance.hpp>

namespace mapsight::basefinder {

/// The line across a border whose ends are two pixel corners, each named after the pixel below and to its right.
///
/// It joins the walls nearest to them, slid along those walls until it is shortest. Under `least_width` it has slid
/// off to another gap or into a nook: then it is the first line if both corners touch a wall, and otherwise empty.
std::optional<Choke> gap_between(const cv::Mat1f& clearance, cv::Point one, cv::Point other, double least_width);

}  // namespace mapsight::basefinder
