#include <bit>

#include "probe_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "probe_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::classify::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<std::int32_t, 16>;
static_assert(most_probes + 16 <= Points::capacity);

HWY_INLINE hn::Vec<Ints> scaled(const float* places, float scale) {
  const hn::Rebind<float, Ints> floats;
  return hn::NearestInt(hn::LoadU(floats, places) * hn::Set(floats, scale));
}

ProbeOffsets scale_probes(const cv::Mat3b& picture, const Outline& outline, float scale, cv::Range rows) {
  const Ints ints;
  const auto row_bytes = hn::Set(ints, picture.step[0]);
  ProbeOffsets offsets;
  auto left = hn::Zero(ints);
  auto right = left;
  auto top = left;
  auto bottom = left;
  for (std::size_t i = 0; i < outline.inside.size; i += hn::Lanes(ints)) {
    const auto in_x = scaled(&outline.inside.x[i], scale);
    const auto in_y = scaled(&outline.inside.y[i], scale);
    const auto out_x = scaled(&outline.outside.x[i], scale);
    const auto out_y = scaled(&outline.outside.y[i], scale);
    const auto within =
        hn::AndNot(hn::Min(in_y, out_y) < hn::Set(ints, rows.start), hn::Max(in_y, out_y) < hn::Set(ints, rows.end));
    const auto kept = hn::And(within, hn::FirstN(ints, outline.inside.size - i));
    hn::StoreU(hn::Compress(in_y * row_bytes + in_x * hn::Set(ints, 3), kept), ints, &offsets.inside[offsets.count]);
    hn::StoreU(hn::Compress(out_y * row_bytes + out_x * hn::Set(ints, 3), kept), ints, &offsets.outside[offsets.count]);
    offsets.count += hn::CountTrue(ints, kept);
    left = hn::Min(left, hn::IfThenElseZero(kept, hn::Min(in_x, out_x)));
    right = hn::Max(right, hn::IfThenElseZero(kept, hn::Max(in_x, out_x)));
    top = hn::Min(top, hn::IfThenElseZero(kept, hn::Min(in_y, out_y)));
    bottom = hn::Max(bottom, hn::IfThenElseZero(kept, hn::Max(in_y, out_y)));
  }
  const cv::Point low(hn::GetLane(hn::MinOfLanes(ints, left)), hn::GetLane(hn::MinOfLanes(ints, top)));
  const cv::Point high(hn::GetLane(hn::MaxOfLanes(ints, right)), hn::GetLane(hn::MaxOfLanes(ints, bottom)));
  offsets.extent = {low, high + cv::Point(1, 1)};
  return offsets;
}

/// Tests a vector of neighbouring bytes at once. Those that are the origins' own primary are picked out afterwards.
/// `contrasted` says whether the channel has a primary to subtract.
template <class Tag, bool contrasted>
struct ProbeScan {
  const ProbeOffsets& probes;
  std::ptrdiff_t to_against;  // bytes from the primary to the one that is subtracted
  std::uint8_t contrast;

  /// How far the channel steps up from one pixel to another, held between 0 and 255.
  HWY_INLINE hn::Vec<Tag> step_up(const std::uint8_t* from, const std::uint8_t* to) const {
    const auto before = hn::LoadU(Tag(), from);
    const auto after = hn::LoadU(Tag(), to);
    if constexpr (!contrasted) return hn::SaturatedSub(after, before);
    const auto against_before = hn::LoadU(Tag(), from + to_against);
    const auto against_after = hn::LoadU(Tag(), to + to_against);
    return hn::SaturatedSub(
        hn::SaturatedAdd(hn::SaturatedSub(after, before), hn::SaturatedSub(against_before, against_after)),
        hn::SaturatedAdd(hn::SaturatedSub(before, after), hn::SaturatedSub(against_after, against_before)));
  }

  HWY_INLINE hn::Vec<Tag> passes(const std::uint8_t* origin, std::size_t tried) const {
    auto count = hn::Zero(Tag());
    for (std::size_t i = 0; i < tried; ++i) {
      const auto step = step_up(origin + probes.outside[i], origin + probes.inside[i]);
      count += hn::Min(hn::SaturatedSub(step, hn::Set(Tag(), contrast - 1)), hn::Set(Tag(), 1));
    }
    return count;
  }

  /// A bit for each lane.
  static HWY_INLINE std::uint64_t more_than(hn::Vec<Tag> counts, std::size_t limit) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(Tag(), counts > hn::Set(Tag(), limit), reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
  }

  void run(const cv::Mat3b& picture, int primary, cv::Rect area, int step, std::vector<cv::Point>& found) const {
    const int reach = (static_cast<int>(hn::Lanes(Tag())) - 1) / 3 / step * step;  // px to a vector's last origin
    std::uint64_t origins = 0;
    for (int x = 0; x <= reach; x += step) origins |= std::uint64_t{1} << 3 * x;
    const std::size_t early_probes = std::min(first_probes, probes.count);
    // The first probes are tried on a batch with no branch, so that the waits for memory overlap.
    struct Stretch {
      int x;
      int y;
      std::uint64_t origins;
    };
    std::array<Stretch, 32> batch;
    for (cv::Point at = area.tl(); at.y < area.br().y;) {
      std::size_t count = 0;
      while (at.y < area.br().y && count < batch.size()) {
        const std::uint64_t in_area = ~std::uint64_t{0} >> (63 - 3 * std::min(reach, area.br().x - 1 - at.x));
        const auto early = passes(picture.ptr(at.y, at.x) + primary, early_probes);
        batch[count] = {at.x, at.y, origins & in_area & more_than(early, first_passes - 1)};
        count += static_cast<std::size_t>(batch[count].origins != 0);
        at.x += reach + step;
        if (at.x >= area.br().x) at = {area.x, at.y + step};
      }
      for (Stretch& stretch : std::span(batch).first(count)) {
        stretch.origins &=
            more_than(passes(picture.ptr(stretch.y, stretch.x) + primary, probes.count), probes.count / 2);
      }
      for (auto [x, y, bits] : std::span(batch).first(count)) {
        for (; bits != 0; bits &= bits - 1) found.emplace_back(x + std::countr_zero(bits) / 3, y);
      }
    }
  }
};

template <class Tag>
void scan_with(const cv::Mat3b& picture, cv::Rect area, int step, const ProbeOffsets& probes, Channel channel,
               int contrast, std::vector<cv::Point>& found) {
  const auto least = static_cast<std::uint8_t>(contrast);
  if (const std::optional<int> against = channel.against()) {
    ProbeScan<Tag, true>{probes, *against - channel.primary(), least}.run(picture, channel.primary(), area, step,
                                                                          found);
  } else {
    ProbeScan<Tag, false>{probes, 0, least}.run(picture, channel.primary(), area, step, found);
  }
}

void scan_area(const cv::Mat3b& picture, cv::Rect area, int step, const ProbeOffsets& probes, Channel channel,
               int contrast, std::vector<cv::Point>& found) {
  constexpr int most_lanes = 64;
  // A vector reads on beyond its last origin, which it must not do at the picture's very end.
  const cv::Point last = area.br() + probes.extent.br() - cv::Point(2, 2);
  const bool has_room = picture.ptr(picture.rows - 1, picture.cols - 1) - picture.ptr(last.y, last.x) >= most_lanes;
  const auto scan =
      has_room ? scan_with<hn::CappedTag<std::uint8_t, most_lanes>> : scan_with<hn::CappedTag<std::uint8_t, 1>>;
  scan(picture, area, step, probes, channel, contrast, found);
}

}  // namespace mapsight::classify::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::classify {

HWY_EXPORT(scale_probes);
HWY_EXPORT(scan_area);

ProbeOffsets probe_offsets(const cv::Mat3b& picture, const Outline& outline, float scale, cv::Range rows) {
  return HWY_DYNAMIC_DISPATCH(scale_probes)(picture, outline, scale, rows);
}

void scan_probes(const cv::Mat3b& picture, cv::Rect area, int step, const ProbeOffsets& probes, Channel channel,
                 int contrast, std::vector<cv::Point>& found) {
  if (area.empty() || probes.count < first_passes) return;
  HWY_DYNAMIC_DISPATCH(scan_area)(picture, area, step, probes, channel, contrast, found);
}

}  // namespace mapsight::classify
#endif
