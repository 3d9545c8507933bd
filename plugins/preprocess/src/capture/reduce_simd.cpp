#include "capture/reduce.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "capture/reduce_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::preprocess::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> square_means(Tag tag, const std::uint8_t* upper, const std::uint8_t* lower) {
  return hn::AverageRound(hn::AverageRound(hn::LoadU(tag, upper), hn::LoadU(tag, lower)),
                          hn::AverageRound(hn::LoadU(tag, upper + 3), hn::LoadU(tag, lower + 3)));
}

void average_square_row(const std::uint8_t* upper, std::size_t row_bytes, int factor, int count, std::uint8_t* bgr) {
  constexpr int table_size = 16;  // bytes that one shuffle picks from
  constexpr int spare = 6;        // pixels that must be left, for a whole table to be read and written
  const std::uint8_t* lower = upper + row_bytes;
  const std::size_t ahead = factor * row_bytes;  // to the next call's rows, since the picture is seldom in the cache
  const hn::CappedTag<std::uint8_t, table_size> table;
  const int stride = 3 * factor;
  int x = 0;
  if (hn::Lanes(table) == table_size) {
    const int together = (table_size - 3) / stride + 1;
    std::array<std::uint8_t, table_size> picks{};
    for (int i = 0; i < 3 * together; ++i) picks[i] = static_cast<std::uint8_t>(i / 3 * stride + i % 3);
    const auto shuffle = hn::LoadU(table, picks.data());
    for (; x + spare <= count; x += together) {
      hwy::Prefetch(upper + x * stride + ahead);
      hwy::Prefetch(lower + x * stride + ahead);
      hn::StoreU(hn::TableLookupBytes(square_means(table, upper + x * stride, lower + x * stride), shuffle), table,
                 bgr + 3 * x);
    }
  }
  for (int i = 3 * x; i < 3 * count; ++i) {
    const int from = i / 3 * stride + i % 3;
    bgr[i] = hn::GetLane(square_means(hn::CappedTag<std::uint8_t, 1>(), upper + from, lower + from));
  }
}

}  // namespace mapsight::preprocess::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::preprocess {

HWY_EXPORT(average_square_row);

void average_squares(const std::uint8_t* upper, std::size_t row_bytes, int factor, int count, std::uint8_t* bgr) {
  HWY_DYNAMIC_DISPATCH(average_square_row)(upper, row_bytes, factor, count, bgr);
}

}  // namespace mapsight::preprocess
#endif
