#include <cstring>
#include <numeric>

#include "gradient_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gradient_kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::classify::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<std::int32_t, 16>;
using Floats = hn::Rebind<float, Ints>;
static_assert(most_gradients % 16 == 0 && Points::capacity % 16 == 0 && Points::capacity <= most_gradients);

/// The four pixels round each of some others, with blue in the lowest byte. The highest is of no use.
struct Crosses {
  using Arm = std::array<std::int32_t, most_gradients>;
  Arm left;
  Arm right;
  Arm above;
  Arm below;

  /// None of the four is the picture's last pixel, so the byte after it can be read.
  HWY_INLINE Crosses(const cv::Mat3b& picture, std::span<const int> offsets, int reach) {
    const std::uint8_t* pixels = picture.data;
    const std::ptrdiff_t across = std::ptrdiff_t{3} * reach;
    const std::ptrdiff_t down = static_cast<std::ptrdiff_t>(picture.step[0]) * reach;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      const std::uint8_t* middle = pixels + offsets[i];
      std::memcpy(&left[i], middle - across, sizeof left[i]);
      std::memcpy(&right[i], middle + across, sizeof right[i]);
      std::memcpy(&above[i], middle - down, sizeof above[i]);
      std::memcpy(&below[i], middle + down, sizeof below[i]);
    }
  }
};

HWY_INLINE hn::Vec<Ints> byte_of(const std::int32_t* colours, int byte) {
  return hn::ShiftRightSame(hn::LoadU(Ints(), colours), 8 * byte) & hn::Set(Ints(), 0xFF);
}

HWY_INLINE hn::Vec<Ints> light_of(const std::int32_t* colours) {
  return byte_of(colours, 0) + byte_of(colours, 1) + byte_of(colours, 2);
}

HWY_INLINE hn::Vec<Ints> level_of(const std::int32_t* colours, Channel channel) {
  const auto level = byte_of(colours, channel.primary());
  const std::optional<int> against = channel.against();
  return against ? level - byte_of(colours, *against) : level;
}

int count_steps(const cv::Mat3b& picture, std::span<const int> offsets, int reach, int least) {
  const Ints ints;
  const Crosses round(picture, offsets, reach);
  std::size_t count = 0;
  for (std::size_t i = 0; i < offsets.size(); i += hn::Lanes(ints)) {
    const auto change = hn::Max(hn::Abs(light_of(&round.right[i]) - light_of(&round.left[i])),
                                hn::Abs(light_of(&round.below[i]) - light_of(&round.above[i])));
    count += hn::CountTrue(ints, hn::And(change > hn::Set(ints, least - 1), hn::FirstN(ints, offsets.size() - i)));
  }
  return static_cast<int>(count);
}

float add_cosines(const cv::Mat3b& picture, const Outline& outline, Pose pose, Channel channel, int reach,
                  float noise) {
  const Ints ints;
  const Floats floats;
  if (std::min(picture.cols, picture.rows) <= 2 * reach) return 0;
  // An edge that is out of sight is read at the nearest pixel in sight, and given no weight.
  std::array<int, Points::capacity> offsets;
  std::array<float, Points::capacity> terms;
  for (std::size_t i = 0; i < Points::capacity; i += hn::Lanes(ints)) {
    const auto x = hn::NearestInt(hn::Set(floats, pose.origin.x) +
                                  hn::LoadU(floats, &outline.edges.x[i]) * hn::Set(floats, pose.scale));
    const auto y = hn::NearestInt(hn::Set(floats, pose.origin.y) +
                                  hn::LoadU(floats, &outline.edges.y[i]) * hn::Set(floats, pose.scale));
    const auto near_x = hn::Clamp(x, hn::Set(ints, reach), hn::Set(ints, picture.cols - 1 - reach));
    const auto near_y = hn::Clamp(y, hn::Set(ints, reach), hn::Set(ints, picture.rows - 1 - reach));
    hn::StoreU(near_y * hn::Set(ints, picture.step[0]) + near_x * hn::Set(ints, 3), ints, &offsets[i]);
    const auto in_sight = hn::RebindMask(floats, hn::And(x == near_x, y == near_y));
    hn::StoreU(hn::IfThenElseZero(in_sight, hn::Set(floats, 1)), floats, &terms[i]);
  }
  const Crosses round(picture, offsets, reach);
  for (std::size_t i = 0; i < Points::capacity; i += hn::Lanes(ints)) {
    const auto x = hn::ConvertTo(floats, level_of(&round.right[i], channel) - level_of(&round.left[i], channel));
    const auto y = hn::ConvertTo(floats, level_of(&round.below[i], channel) - level_of(&round.above[i], channel));
    const auto along = x * hn::LoadU(floats, &outline.inward.x[i]) + y * hn::LoadU(floats, &outline.inward.y[i]);
    const auto cosine = along / hn::Sqrt(x * x + y * y + hn::Set(floats, noise));
    hn::StoreU(cosine * hn::LoadU(floats, &terms[i]), floats, &terms[i]);
  }
  return std::reduce(terms.begin(), terms.end());  // in one order, whatever the lanes
}

}  // namespace mapsight::classify::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::classify {

HWY_EXPORT(count_steps);
HWY_EXPORT(add_cosines);

int count_edges(const cv::Mat3b& picture, std::span<const int> offsets, int reach, int least) {
  return HWY_DYNAMIC_DISPATCH(count_steps)(picture, offsets, reach, least);
}

float sum_cosines(const cv::Mat3b& picture, const Outline& outline, Pose pose, Channel channel, int reach,
                  float noise) {
  return HWY_DYNAMIC_DISPATCH(add_cosines)(picture, outline, pose, channel, reach, noise);
}

}  // namespace mapsight::classify
#endif
