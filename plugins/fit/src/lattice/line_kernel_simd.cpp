#include "lattice/line_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "lattice/line_kernel_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::fit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> highest_of_three(Tag tag, const hn::TFromD<Tag>* first) {
  return hn::Max(hn::LoadU(tag, first), hn::Max(hn::LoadU(tag, first + 1), hn::LoadU(tag, first + 2)));
}

/// Does whole vectors from `y` on, and returns where it stopped.
template <class Tag>
int count_vectors(Tag words, const lines::Strips& strips, int y, int least_response, int least_depth,
                  LineCounts& counts) {
  const hn::Rebind<std::uint8_t, Tag> bytes;
  const int lanes = static_cast<int>(hn::Lanes(words));
  for (; y + lanes < strips.length(); y += lanes) {
    const auto first = hn::LoadU(words, &counts.first[y]);
    const auto last = hn::LoadU(words, &counts.last[y]);
    auto in_sight = hn::Zero(words);
    auto lined = hn::Zero(words);
    for (int strip = 0; strip < strips.count(); ++strip) {
      const auto in_range = hn::AndNot(hn::Set(words, strip) < first, hn::Set(words, strip) < last);
      const auto counted = hn::IfThenElseZero(in_range, hn::Set(words, 1));
      const auto clutter = hn::PromoteTo(words, hn::LoadU(bytes, strips.clutter[strip] + y));
      in_sight += hn::IfThenZeroElse(clutter == hn::Set(words, lines::Strips::ignored), counted);

      const std::int16_t* level = strips.level[strip] + y;
      const auto flank = hn::Min(highest_of_three(words, level - 4), highest_of_three(words, level + 2));
      const auto dip =
          hn::Min(hn::LoadU(words, level - 1), hn::Min(hn::LoadU(words, level), hn::LoadU(words, level + 1)));
      const auto response = hn::PromoteTo(words, highest_of_three(bytes, strips.response[strip] + y - 1));
      const auto faint = hn::Or(response < hn::Set(words, least_response), flank - dip < hn::Set(words, least_depth));
      lined += hn::IfThenZeroElse(faint, counted);
    }
    hn::StoreU(in_sight, words, &counts.in_sight[y]);
    hn::StoreU(lined, words, &counts.lined[y]);
  }
  return y;
}

void count_all(const lines::Strips& strips, int least_response, int least_depth, LineCounts& counts) {
  const int done = count_vectors(hn::ScalableTag<std::int16_t>(), strips, 1, least_response, least_depth, counts);
  count_vectors(hn::CappedTag<std::int16_t, 1>(), strips, done, least_response, least_depth, counts);
}

}  // namespace mapsight::fit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::fit {

HWY_EXPORT(count_all);

void count_lines(const lines::Strips& strips, int least_response, int least_depth, LineCounts& counts) {
  HWY_DYNAMIC_DISPATCH(count_all)(strips, least_response, least_depth, counts);
}

}  // namespace mapsight::fit
#endif
