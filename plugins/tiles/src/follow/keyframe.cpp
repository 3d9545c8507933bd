#include "follow/keyframe.hpp"

#include "shrunk.hpp"
#include "without_margins.hpp"

namespace mapsight::tiles {
namespace {

constexpr int patch_samples = landmark_side * landmark_side / 2;

/// How much a patch changes when it is moved; 0 at the picture's edge.
int change(const cv::Mat1b& grey, cv::Point corner, cv::Point way) {
  return holds_patch(grey, corner) && holds_patch(grey, corner + way)
             ? patch_difference(grey, corner, grey, corner + way)
             : 0;
}

/// The change in the direction in which it is least (Moravec, 1980).
int boldness(const cv::Mat1b& grey, cv::Point corner) {
  return std::min({change(grey, corner, {4, 0}), change(grey, corner, {0, 4}), change(grey, corner, {3, 3}),
                   change(grey, corner, {3, -3})});
}

/// Allows for noise, and for half a pixel each way.
int tolerance_at(const cv::Mat1b& grey, cv::Point corner) {
  return (change(grey, corner, {1, 0}) + change(grey, corner, {0, 1}) + 3 * patch_samples) / 2;
}

bool is_repeated(const cv::Mat1b& grey, const Landmark& landmark, const Steps& steps) {
  int twins = 0;
  for (int k = 0; k < 25; ++k) {
    const cv::Point other = landmark.corner + cv::Point(steps * cv::Point2d(cv::Point(k % 5 - 2, k / 5 - 2)));
    if (other != landmark.corner && holds_patch(grey, other) &&
        patch_difference(grey, landmark.corner, grey, other) <= landmark.tolerance)
      ++twins;
  }
  return twins > 1;
}

/// So a box full of text counts for no more than its size, beside a floor with little on it.
void share_out(Keyframe& keyframe) {
  constexpr int side = 16;
  const cv::Rect2d shown = keyframe.shown;
  float total = 0;
  for (int k = 0; k < side * side && !keyframe.landmarks.empty(); ++k) {
    const cv::Point2d off = (cv::Point2d(cv::Point(k % side, k / side)) + cv::Point2d(0.5, 0.5)) / side;
    const cv::Point corner =
        shown.tl() + cv::Point2d(off.x * (shown.width - landmark_side), off.y * (shown.height - landmark_side));
    const auto distance = [&](const Landmark& landmark) {
      return (landmark.corner - corner).dot(landmark.corner - corner);
    };
    const auto weight = static_cast<float>(1 - 1.5 * std::max(std::abs(off.x - 0.5), std::abs(off.y - 0.5)));
    std::ranges::min_element(keyframe.landmarks, {}, distance)->share += weight;
    total += weight;
  }
  for (Landmark& landmark : keyframe.landmarks) landmark.share /= total;
}

}  // namespace

int patch_difference(const cv::Mat1b& first, cv::Point first_corner, const cv::Mat1b& second, cv::Point second_corner) {
  int sum = 0;
  for (int y = 0; y < landmark_side; y += 2) {
    const uchar* a = first[first_corner.y + y] + first_corner.x;
    const uchar* b = second[second_corner.y + y] + second_corner.x;
#pragma GCC unroll 1  // or the loop is unrolled before it can become one instruction
    for (int x = 0; x < landmark_side; ++x) sum += std::abs(a[x] - b[x]);
  }
  return sum;
}

Glimpse glimpse_of(const cv::Mat3b& picture) {
  constexpr int most_pixels = 250'000;
  constexpr int most_thumbnail_pixels = 10'000;
  const auto scale_for = [](cv::Size size, int most) {
    int scale = 1;
    while ((size / scale).area() > most && std::min(size.width, size.height) >= 4 * scale) scale *= 2;
    return scale;
  };
  Glimpse glimpse{.scale = scale_for(picture.size(), most_pixels)};
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  cv::GaussianBlur(shrunk(grey, glimpse.scale), glimpse.grey, {3, 3}, 0);  // or half a pixel would spoil a match
  glimpse.thumbnail_scale = scale_for(glimpse.grey.size(), most_thumbnail_pixels);
  glimpse.thumbnail = shrunk(glimpse.grey, glimpse.thumbnail_scale);

  const cv::Size size = glimpse.thumbnail.size();
  cv::Mat1f padded = cv::Mat1f::zeros(cv::getOptimalDFTSize(size.height + size.height / 16),
                                      cv::getOptimalDFTSize(size.width + size.width / 16));
  glimpse.thumbnail.convertTo(padded(cv::Rect({}, size)), CV_32F, 1, -cv::mean(glimpse.thumbnail)[0]);
  cv::dft(padded, glimpse.spectrum, cv::DFT_COMPLEX_OUTPUT);
  return glimpse;
}

Keyframe keyframe_of(const Glimpse& glimpse, const Steps& steps) {
  constexpr int parts = 10;  // each way
  constexpr int least_boldness = 3 * patch_samples;
  const cv::Mat1b& grey = glimpse.grey;
  const cv::Rect shown = without_margins(grey, {{}, grey.size()});
  const cv::Size part(std::max(shown.width / parts, landmark_side), std::max(shown.height / parts, landmark_side));
  Keyframe keyframe{glimpse, shown, {}};
  for (int k = 0; k < parts * parts; ++k) {
    const cv::Point start = shown.tl() + cv::Point(k % parts * part.width, k / parts * part.height);
    Landmark landmark;
    double best = 0;
    for (int place = 0; place < 9; ++place) {
      const cv::Point corner = start + cv::Point(place % 3 * part.width, place / 3 * part.height) / 3;
      const int bold = boldness(grey, corner);
      if (bold < least_boldness || !keyframe.shows(corner)) continue;
      const int tolerance = tolerance_at(grey, corner);
      if (const double ratio = 1.0 * bold / tolerance; ratio > best)
        std::tie(best, landmark) = std::pair(ratio, Landmark{corner, tolerance});
    }
    if (best < 1) continue;
    landmark.repeated = is_repeated(grey, landmark, steps * (1.0 / glimpse.scale));
    keyframe.landmarks.push_back(landmark);
  }
  share_out(keyframe);
  return keyframe;
}

}  // namespace mapsight::tiles
