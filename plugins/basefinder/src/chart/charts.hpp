#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/basefinder/bases.hpp>

#include "search/grid.hpp"

/// Pictures of a map with a legend.
namespace mapsight::basefinder {

/// The map that the values were found on.
struct ChartMap {
  cv::Mat1b open;
  Metric metric;
  cv::Point origin;  ///< the position of its first cell
  WallReport walls;
  Units units;
  cv::Mat1b left_out;  ///< the closed pixels of a picture that are not of the walls' colour; may be empty
  cv::Mat3b picture;   ///< that picture
  cv::Mat3b art;       ///< the designer's picture of the whole map, at any size; may be empty
};

/// The bases, their territories, and the shortest path between the closest two.
cv::Mat3b chart_bases(const ChartMap& map, const Bases& bases);

cv::Mat3b chart_balance(const ChartMap& map, const Balance& balance);

}  // namespace mapsight::basefinder
