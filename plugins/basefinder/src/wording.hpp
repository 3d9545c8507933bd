#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/errors.hpp>

/// Phrases that the text forms and the charts' legends share.
namespace mapsight::basefinder {

/// People see bases by letter and objectives by number; JSON counts both from 0.
std::string base_letter(std::size_t base);

/// "41.5%".
std::string percent(double share);
/// A width to a tenth of a pixel, with no ".0".
std::string tenths(double width);

/// "A by 12 steps", "tied".
std::string outcome(const Objective& objective);
/// "A-B  340 steps, 2 routes".
std::string summary(const Link& link);
/// "2 areas, 518 px".
std::string summary(const std::vector<Pocket>& pockets);

}  // namespace mapsight::basefinder
