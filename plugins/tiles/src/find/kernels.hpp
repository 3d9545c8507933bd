#pragma once

#include <array>
#include <cstdint>

/// The inner loops of the search, compiled for each instruction set. All give the same bits on each.
namespace mapsight::tiles {

/// The same place in a picture's planes of blue, green and red.
using Planes = std::array<const std::uint8_t*, 3>;

inline constexpr int twin_side = 8;                ///< samples to a tile, each way
inline constexpr std::uint8_t twin_mismatch = 31;  ///< levels; a greater difference says no more, and 8 fit in a byte

/// The colour structure tensor (Di Zenzo, 1986) of a row, as xx - yy, 2 xy and xx + yy. It reads the pixels round each.
void structure_row(const Planes& row, std::ptrdiff_t stride, int count, const std::array<float*, 3>& tensor);

/// Adds xx, xy and yy of the direction of a row that `structure_row` gave, where it is `valid`. A pixel whose xx + yy
/// is `faint` counts half.
void add_structure_row(const std::array<const float*, 3>& row, float faint, const std::uint8_t* valid, int count,
                       const std::array<float*, 3>& tensor);

/// The mean difference of the colours of `count` pairs of pixels.
void difference_row(const Planes& first, const Planes& second, int count, std::uint8_t* difference);

/// Compares each tile of a sheet with the one `shift` samples further on, and lowers `nearest`, at the first sample of
/// both, to their summed difference. The sheet is taken as one row of `total` samples. A sample that is not `inside`
/// differs by `twin_mismatch`. `bytes` and `words` are room for 2 * `total` values each.
void lower_to_twins(const Planes& sheet, const std::uint8_t* inside, int width, int total, int shift,
                    std::uint8_t* bytes, std::int16_t* words, std::int16_t* nearest);

/// Turns differences into mismatches, which run from 0 to nearly 1.
void mismatch_row(const std::uint8_t* difference, int count, float* mismatch);

/// Adds xx, xy and yy of the direction of the gradient of the middle row, where it is `valid` and not at an end.
void add_gradient_row(const std::array<const float*, 3>& rows, const std::uint8_t* valid, int count,
                      const std::array<float*, 3>& tensor);

}  // namespace mapsight::tiles
