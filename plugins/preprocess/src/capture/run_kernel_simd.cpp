#include "capture/run_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "capture/run_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::preprocess::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> light_of(Tag words, const std::uint8_t* bgr) {
  const hn::Rebind<std::uint8_t, Tag> bytes;
  hn::Vec<decltype(bytes)> blue;
  hn::Vec<decltype(bytes)> green;
  hn::Vec<decltype(bytes)> red;
  hn::LoadInterleaved3(bytes, bgr, blue, green, red);
  return hn::PromoteTo(words, blue) + hn::PromoteTo(words, green) + hn::PromoteTo(words, red);
}

/// Does whole vectors from `x` on, and returns where it stopped.
template <class Tag>
int lengthen_vectors(Tag words, const std::uint8_t* bgr, int x, int least, int shortest, std::span<std::int16_t> runs,
                     std::vector<StepRun>& ended) {
  const int lanes = static_cast<int>(hn::Lanes(words));
  const auto zero = hn::Zero(words);
  const auto one = hn::Set(words, 1);
  for (; x + lanes < std::ssize(runs); x += lanes) {
    const auto step = light_of(words, bgr + 3 * (x + 1)) - light_of(words, bgr + 3 * (x - 1));
    const auto before = hn::LoadU(words, &runs[x]);
    const auto after = hn::IfThenElseZero(step > hn::Set(words, least - 1), hn::Max(before, zero) + one) +
                       hn::IfThenElseZero(step < hn::Set(words, 1 - least), hn::Min(before, zero) - one);
    auto ends = hn::AndNot(hn::Abs(after) > one, hn::Abs(before) > hn::Set(words, shortest - 1));
    while (!hn::AllFalse(words, ends)) {
      const int lane = static_cast<int>(hn::FindFirstTrue(words, ends));
      ended.push_back({x + lane, runs[x + lane]});
      ends = hn::AndNot(hn::FirstN(words, lane + 1), ends);
    }
    hn::StoreU(after, words, &runs[x]);
  }
  return x;
}

std::vector<StepRun> lengthen_row(const std::uint8_t* bgr, int least, int shortest, std::span<std::int16_t> runs) {
  std::vector<StepRun> ended;
  const int done = lengthen_vectors(hn::ScalableTag<std::int16_t>(), bgr, 1, least, shortest, runs, ended);
  lengthen_vectors(hn::CappedTag<std::int16_t, 1>(), bgr, done, least, shortest, runs, ended);
  return ended;
}

}  // namespace mapsight::preprocess::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::preprocess {

HWY_EXPORT(lengthen_row);

std::vector<StepRun> lengthen_runs(const std::uint8_t* bgr, int least, int shortest, std::span<std::int16_t> runs) {
  return HWY_DYNAMIC_DISPATCH(lengthen_row)(bgr, least, shortest, runs);
}

}  // namespace mapsight::preprocess
#endif
