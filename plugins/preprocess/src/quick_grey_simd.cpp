#include "quick_grey.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "quick_grey_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::preprocess::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Converts whole vectors from `first` on, and returns where it stopped.
template <class Tag>
int average_vectors(Tag tag, const std::uint8_t* bgr, int first, int count, std::uint8_t* grey) {
  const int lanes = static_cast<int>(hn::Lanes(tag));
  constexpr int ahead = 2048;  // bytes; a new frame is seldom in the cache, and then this loop waits on memory
  int x = first;
  for (; x + lanes <= count; x += lanes) {
    hwy::Prefetch(bgr + 3 * x + ahead);
    hwy::Prefetch(bgr + 3 * x + ahead + 64);
    hn::Vec<Tag> blue;
    hn::Vec<Tag> green;
    hn::Vec<Tag> red;
    hn::LoadInterleaved3(tag, bgr + 3 * x, blue, green, red);
    hn::StoreU(hn::AverageRound(hn::AverageRound(blue, red), green), tag, grey + x);
  }
  return x;
}

void average_row(const std::uint8_t* bgr, int count, std::uint8_t* grey) {
  const int done = average_vectors(hn::ScalableTag<std::uint8_t>(), bgr, 0, count, grey);
  average_vectors(hn::CappedTag<std::uint8_t, 1>(), bgr, done, count, grey);
}

}  // namespace mapsight::preprocess::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::preprocess {

HWY_EXPORT(average_row);

void average_channels(const std::uint8_t* bgr, int count, std::uint8_t* grey) {
  HWY_DYNAMIC_DISPATCH(average_row)(bgr, count, grey);
}

}  // namespace mapsight::preprocess
#endif
