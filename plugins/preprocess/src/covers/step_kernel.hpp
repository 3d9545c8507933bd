#pragma once

#include <cstdint>

namespace mapsight::preprocess {

/// Lengthens the run of each of `count` bytes at which a row steps beside a flat stretch, and ends the others. The
/// step is from `reach` bytes before to as many after. The row is read four times that far beyond each end.
void count_steps(const std::uint8_t* row, int reach, int count, std::uint8_t* runs);

}  // namespace mapsight::preprocess
