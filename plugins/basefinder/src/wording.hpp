#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/errors.hpp>

/// Phrases that messages, the text forms and the charts' legends share.
namespace mapsight::basefinder {

/// People see bases by letter and objectives by number; JSON counts both from 0.
std::string base_letter(std::size_t base);
/// "A-B".
std::string pair_name(const Link& link);

/// `base A "red" at [5, 5]`, `objective 1 at [21, 30]`.
std::string base_at(const Balance& balance, std::size_t base);
std::string objective_at(const Balance& balance, std::size_t objective);

/// Only A to Z change.
std::string lower_case(std::string text);
/// `--set 'KEY=VALUE'`, quoted for a POSIX shell.
std::string as_flag(const std::string& setting);

/// "a, b, c".
std::string listed(std::span<const std::string> items);
/// The same, with the first few of them quoted.
std::string quoted_list(std::span<const std::string> names);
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

/// The steps that distances assume.
std::string movement(Units units);

/// "A by 12 steps", "tied"; with one base, "12 steps".
std::string outcome(const RaceOutcome& race, Units units);
std::string outcome(const Objective& objective, Units units);
/// "A-B  340 steps, 3 lanes, 1 bottleneck".
std::string summary(const Link& link, Units units);
/// "2 areas, 518 px".
std::string summary(const std::vector<Pocket>& pockets, Units units);

}  // namespace mapsight::basefinder
