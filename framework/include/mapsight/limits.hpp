#pragma once

#include <cstddef>

/// Bounds on what is read, far above real use. They keep a damaged file from exhausting time or memory.
namespace mapsight::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t picture_pixels = std::size_t{1} << 27U;  ///< 11,585 squared
inline constexpr std::size_t input_bytes = 512 * mebibyte;            ///< a picture or other input file
inline constexpr std::size_t yaml_bytes = mebibyte;                   ///< a pipeline or board file
inline constexpr std::size_t yaml_nodes = 100'000;                    ///< with aliases expanded
inline constexpr int yaml_depth = 32;
inline constexpr std::size_t extends_depth = 16;
inline constexpr std::size_t pipeline_stages = 1000;
inline constexpr int board_side = 256;  ///< columns or rows of a view or board

}  // namespace mapsight::limits
