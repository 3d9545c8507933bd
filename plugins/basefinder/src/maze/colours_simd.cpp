// cv::inRange compares three channels into a buffer and then folds them, which takes several times as long as this.

#include "maze/colours.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/colours_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mapsight::basefinder::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Marks a vector's worth of pixels.
template <class Tag>
HWY_INLINE void mark_near(Tag tag, const uchar* pixels, const cv::Vec3b& bgr, uchar tolerance, uchar* marks) {
  const auto gap = [&](hn::Vec<Tag> channel, uchar wanted) HWY_ATTR {
    const auto level = hn::Set(tag, wanted);
    return hn::Or(hn::SaturatedSub(channel, level), hn::SaturatedSub(level, channel));
  };
  hn::Vec<Tag> blue;
  hn::Vec<Tag> green;
  hn::Vec<Tag> red;
  hn::LoadInterleaved3(tag, pixels, blue, green, red);
  const auto widest = hn::Max(gap(blue, bgr[0]), hn::Max(gap(green, bgr[1]), gap(red, bgr[2])));
  const auto excess = hn::SaturatedSub(widest, hn::Set(tag, tolerance));
  hn::StoreU(hn::VecFromMask(tag, hn::Eq(excess, hn::Zero(tag))), tag, marks);
}

void mark_row(const uchar* pixels, std::size_t count, const cv::Vec3b& bgr, uchar tolerance,
              uchar* HWY_RESTRICT marks) {
  const hn::ScalableTag<uchar> wide;
  const hn::CappedTag<uchar, 1> single;
  std::size_t x = 0;
  for (; x + hn::Lanes(wide) <= count; x += hn::Lanes(wide)) mark_near(wide, pixels + 3 * x, bgr, tolerance, marks + x);
  for (; x < count; ++x) mark_near(single, pixels + 3 * x, bgr, tolerance, marks + x);
}

}  // namespace mapsight::basefinder::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mapsight::basefinder {

HWY_EXPORT(mark_row);

cv::Mat1b pixels_near(const cv::Mat3b& picture, const cv::Vec3b& bgr, int tolerance) {
  cv::Mat1b marks(picture.size());
  for (int y = 0; y < picture.rows; ++y) {
    HWY_DYNAMIC_DISPATCH(mark_row)(picture.ptr(y), picture.cols, bgr, cv::saturate_cast<uchar>(tolerance), marks[y]);
  }
  return marks;
}

}  // namespace mapsight::basefinder
#endif
