#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <span>

namespace mapsight::basefinder {

/// The bases that reach each pixel first: none on walls and on ground that is cut off, several on a tie.
cv::Mat_<Owners> first_arrivals(const cv::Mat1b& open, std::span<const cv::Point> bases);

/// The pixels where one territory meets another, in reading order. Where a tie lies between them, its rim is the
/// front; where they touch, the pixels on both sides are.
std::vector<cv::Point> front_line(const cv::Mat_<Owners>& owners);

/// The pieces of open ground that have no owner, largest first.
std::vector<Pocket> unreached_pockets(const cv::Mat1b& open, const cv::Mat_<Owners>& owners);

}  // namespace mapsight::basefinder
