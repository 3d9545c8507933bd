#pragma once

#include <mapsight/types/lines.hpp>

namespace mapsight::lines {

/// Joins inner and border lines of one direction in order of their mids. Each run of lines whose mids are within
/// `gap` of the next becomes their average by votes, and is a border if most of those votes were a border's.
std::vector<Line> group_lines(std::vector<Line> inner, const std::vector<Line>& border, double gap);

}  // namespace mapsight::lines
