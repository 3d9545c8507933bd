#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <span>

#include "search/grid.hpp"

namespace mapsight::basefinder {

/// The cells of a base or an objective. To reach one of them is to reach it.
using Site = std::vector<cv::Point>;

/// From the last search's source to the nearest of some cells, if it reached one.
std::optional<double> distance_to(const GridGraph& grid, std::span<const cv::Point> cells);

/// The bases that reach each pixel first: none on walls and on ground that is cut off, several on a tie.
cv::Mat_<Owners> first_arrivals(GridGraph& grid, std::span<const Site> bases);

/// Each base's distances to the objectives are given in ascending order. This is the most by which two bases differ
/// at the same place in their lists: 0 when the objectives are equally far from all, and also when each has its own.
double race_gap(std::span<const std::span<const double>> arrivals);

/// The pixels where one territory meets another, in reading order. Where a tie lies between them, its rim is the
/// front; where they touch, the pixels on both sides are.
std::vector<cv::Point> front_line(const cv::Mat_<Owners>& owners);

/// The pieces of open ground where `reached` is 0, largest first.
std::vector<Pocket> unreached_pockets(const cv::Mat1b& open, const cv::Mat& reached);

}  // namespace mapsight::basefinder
