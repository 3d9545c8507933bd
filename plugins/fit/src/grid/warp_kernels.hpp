#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The inner loops of rectification, compiled for each instruction set. All give the same bits on each.
namespace mapsight::fit {

inline constexpr int warp_block = 16;  ///< rows are written in whole blocks of this many pixels

/// 8-bit BGR pixels, at least 2x2 and under 2 GiB.
struct WarpSource {
  const std::uint8_t* pixels = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< bytes
};

/// Samples bilinearly at the homogeneous points start + x * step, and packs each result as blue, green, red and zero
/// from the lowest byte. Beyond the source its border is repeated. This is cv::warpPerspective's work, which for three
/// channels is not vectorised and took a third of the search's time.
void warp_row(const WarpSource& source, const std::array<float, 3>& start, const std::array<float, 3>& step, int width,
              std::int32_t* row);

/// For each 2x2 block of two packed rows of `width` + 1 pixels, with f and r the squared changes of colour along its
/// falling and rising diagonals: f - r and f + r.
void diagonal_row(const std::int32_t* upper, const std::int32_t* lower, int width, float* difference, float* sum);

}  // namespace mapsight::fit
