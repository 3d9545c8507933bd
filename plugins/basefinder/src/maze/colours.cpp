#include "maze/colours.hpp"

#include <opencv2/core.hpp>
#include <unordered_map>

namespace mapsight::basefinder {
namespace {

/// Counts colours, and keeps the commonest. Of two that are as common, that is the one that got there first.
class ColourTally {
 public:
  void add(const cv::Vec3b& bgr, int pixels = 1) {
    // A drawing has far fewer colours. In a photograph, those that turn up later are not worth the memory.
    constexpr std::size_t most_colours = 1U << 16U;
    const int key = bgr[0] << 16 | bgr[1] << 8 | bgr[2];
    if (counts_.size() == most_colours && !counts_.contains(key)) return;
    if (const int count = counts_[key] += pixels; count > highest_) {
      highest_ = count;
      commonest_ = bgr;
    }
  }

  [[nodiscard]] std::optional<cv::Vec3b> commonest() const { return commonest_; }

 private:
  std::unordered_map<int, int> counts_;
  std::optional<cv::Vec3b> commonest_;
  int highest_ = 0;
};

}  // namespace

bool looks_alike(const cv::Vec3b& a, const cv::Vec3b& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])}) <= faint_difference;
}

cv::Vec3b background_of(const cv::Mat3b& picture) {
  ColourTally edge;
  for (int x = 0; x < picture.cols; ++x) {
    edge.add(picture(0, x));
    edge.add(picture(picture.rows - 1, x));
  }
  for (int y = 1; y < picture.rows - 1; ++y) {
    edge.add(picture(y, 0));
    edge.add(picture(y, picture.cols - 1));
  }
  return edge.commonest().value_or(cv::Vec3b());
}

std::optional<cv::Vec3b> foreground_of(const cv::Mat3b& picture, const cv::Vec3b& background) {
  ColourTally distinct;
  ColourTally alike;
  for (int y = 0; y < picture.rows; ++y) {
    const cv::Vec3b* row = picture[y];
    for (int x = 0, end = 0; x < picture.cols; x = end) {
      while (end < picture.cols && row[end] == row[x]) ++end;
      if (row[x] != background) (looks_alike(row[x], background) ? alike : distinct).add(row[x], end - x);
    }
  }
  return distinct.commonest() ? distinct.commonest() : alike.commonest();
}

std::optional<cv::Vec3b> commonest_colour(const cv::Mat3b& picture, const cv::Mat1b& mask) {
  ColourTally tally;
  for (int y = 0; y < picture.rows; ++y) {
    const cv::Vec3b* row = picture[y];
    const uchar* wanted = mask[y];
    for (int x = 0, end = 1; x < picture.cols; x = end++) {
      if (wanted[x] == 0) continue;
      while (end < picture.cols && wanted[end] != 0 && row[end] == row[x]) ++end;
      tally.add(row[x], end - x);
    }
  }
  return tally.commonest();
}

void fill_transparent(cv::Mat3b& picture, const cv::Mat1b& alpha) {
  const cv::Mat1b clear = alpha < 128;
  if (cv::countNonZero(clear) == 0) return;
  const auto is_drawn = [&](uchar grey) {
    return cv::countNonZero(pixels_near(picture, cv::Vec3b::all(grey), faint_difference) > clear) > 0;
  };
  uchar level = 255;
  if (is_drawn(255)) level = is_drawn(0) ? 128 : 0;
  picture.setTo(cv::Scalar::all(level), clear);
}

}  // namespace mapsight::basefinder
