#pragma once

#include <concepts>
#include <opencv2/core/hal/intrin.hpp>

/// OpenCV 4.6 has only operators for its vectors, and 4.11 only named functions. These templates supply the
/// operators, and yield to OpenCV's own where it has them.
namespace mapsight::lines {

template <class V>
concept ByteVector = std::same_as<V, cv::v_uint8x16>;

// clang-format off
template <ByteVector V> V operator&(const V& a, const V& b) { return v_and(a, b); }
template <ByteVector V> V operator|(const V& a, const V& b) { return v_or(a, b); }
template <ByteVector V> V operator==(const V& a, const V& b) { return v_eq(a, b); }
template <ByteVector V> V operator!=(const V& a, const V& b) { return v_ne(a, b); }
template <ByteVector V> V operator<(const V& a, const V& b) { return v_lt(a, b); }
template <ByteVector V> V operator>(const V& a, const V& b) { return v_gt(a, b); }
template <ByteVector V> V operator<=(const V& a, const V& b) { return v_le(a, b); }
template <ByteVector V> V operator>=(const V& a, const V& b) { return v_ge(a, b); }
// clang-format on

}  // namespace mapsight::lines
