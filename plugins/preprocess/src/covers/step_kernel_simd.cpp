#include "covers/step_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "covers/step_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::preprocess::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> bytes_apart(Tag tag, const std::uint8_t* first, const std::uint8_t* second) {
  const auto a = hn::LoadU(tag, first);
  const auto b = hn::LoadU(tag, second);
  return hn::Max(a, b) - hn::Min(a, b);
}

/// Does whole vectors from `first` on, and returns where it stopped.
template <class Tag>
int count_step_vectors(Tag tag, const std::uint8_t* row, int reach, int first, int count, std::uint8_t* runs) {
  const int lanes = static_cast<int>(hn::Lanes(tag));
  const auto faintest = hn::Set(tag, 3);  // a quarter of the least step, in levels
  int i = first;
  for (; i + lanes <= count; i += lanes) {
    const std::uint8_t* at = row + i;
    const auto quarter = hn::ShiftRight<2>(bytes_apart(tag, at - reach, at + reach));
    const auto flat =
        hn::Min(bytes_apart(tag, at - 2 * reach, at - 4 * reach), bytes_apart(tag, at + 2 * reach, at + 4 * reach));
    const auto is_step = hn::Max(quarter, hn::Max(faintest, flat)) == quarter;
    hn::StoreU(hn::IfThenElseZero(is_step, hn::LoadU(tag, runs + i) + hn::Set(tag, 1)), tag, runs + i);
  }
  return i;
}

void count_row_steps(const std::uint8_t* row, int reach, int count, std::uint8_t* runs) {
  const int done = count_step_vectors(hn::ScalableTag<std::uint8_t>(), row, reach, 0, count, runs);
  count_step_vectors(hn::CappedTag<std::uint8_t, 1>(), row, reach, done, count, runs);
}

}  // namespace mapsight::preprocess::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::preprocess {

HWY_EXPORT(count_row_steps);

void count_steps(const std::uint8_t* row, int reach, int count, std::uint8_t* runs) {
  HWY_DYNAMIC_DISPATCH(count_row_steps)(row, reach, count, runs);
}

}  // namespace mapsight::preprocess
#endif
