#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>

/// Pictures of a map with a legend. `open` is the map that the values were found on.
namespace mapsight::basefinder {

/// The bases, their territories, and the shortest path between the closest two.
cv::Mat3b chart_bases(const cv::Mat1b& open, const Bases& bases);

cv::Mat3b chart_balance(const cv::Mat1b& open, const Balance& balance);

}  // namespace mapsight::basefinder
