#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/errors.hpp>

/// Phrases that messages, the text forms and the charts' legends share.
namespace mapsight::basefinder {

/// People see bases by letter and objectives by number; JSON counts both from 0.
std::string base_letter(std::size_t base);
/// "A-B".
std::string pair_name(const Link& link);

/// "a, b, c".
std::string listed(std::span<const std::string> items);
/// The end of a message that asks for a name: `; choose from "a", "b"`.
std::string choices(std::span<const std::string> names);

/// "41.5%".
std::string percent(double share);
/// To a tenth, with no ".0".
std::string tenths(double width);
/// A width or an area: "3.5 px", "1 tile".
std::string in_cells(double amount, Units units);
/// "340 steps" or, with diagonals or costs, "281.42 px".
std::string walked(double distance, Units units);
/// The number of the same.
std::string hundredths(double distance);

/// "A by 12 steps", "tied".
std::string outcome(const Objective& objective, Units units);
/// "A-B  340 steps, 3 lanes, 1 bottleneck".
std::string summary(const Link& link, Units units);
/// "2 areas, 518 px".
std::string summary(const std::vector<Pocket>& pockets, Units units);

}  // namespace mapsight::basefinder
