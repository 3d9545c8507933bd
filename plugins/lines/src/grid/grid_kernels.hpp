#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The inner loops of the search for seeds, compiled for each instruction set. All give the same bits on each.
namespace mapsight::lines {

/// One row of the colour structure tensor (Di Zenzo, 1986), from the two diagonal differences of each 2x2 block, as
/// edge_field describes it. `upper` and `lower` are two rows of each channel, of `width` + 1 pixels.
void tensor_row(const std::array<const std::uint8_t*, 3>& upper, const std::array<const std::uint8_t*, 3>& lower,
                int width, float* cosine, float* sine);

inline constexpr int product_side = 32;

/// product = left * right. All have product_side columns; `left` and `product` have `rows` rows, a multiple of 4,
/// and no padding. `right` is square, with rows `stride` elements apart.
void multiply(const float* left, int rows, const float* right, std::ptrdiff_t stride, float* product);

}  // namespace mapsight::lines
