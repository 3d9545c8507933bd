#include "appearance.hpp"

#include <lcms2.h>

#include <memory>
#include <opencv2/imgproc.hpp>

namespace mapsight::io {
namespace {

/// Leaves the pixels alone if the profile is not of RGB colours, or is sRGB but for rounding.
void convert_to_srgb(cv::Mat& pixels, const std::string& profile) {
  using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
  const Profile from(cmsOpenProfileFromMem(profile.data(), profile.size()), cmsCloseProfile);
  if (!from) return;
  const Profile to(cmsCreate_sRGBProfile(), cmsCloseProfile);
  const std::unique_ptr<void, decltype(&cmsDeleteTransform)> transform(
      cmsCreateTransform(from.get(), TYPE_BGR_8, to.get(), TYPE_BGR_8, INTENT_RELATIVE_COLORIMETRIC, 0),
      cmsDeleteTransform);
  if (!transform) return;

  cv::Mat3b probe(1, 256);
  cv::RNG(1).fill(probe, cv::RNG::UNIFORM, 32, 224);
  cv::Mat3b converted(probe.size());
  cmsDoTransform(transform.get(), probe.data, converted.data, probe.total());
  if (cv::norm(probe, converted, cv::NORM_INF) > 1)
    cmsDoTransform(transform.get(), pixels.data, pixels.data, pixels.total());
}

cv::Mat laid_on(int level, const cv::Mat& pixels, const cv::Mat& alpha) {
  cv::Mat cover;
  cv::cvtColor(alpha, cover, cv::COLOR_GRAY2BGR);
  if (level == 0) return pixels.mul(cover, 1.0 / 255);
  return ~cv::Mat(cv::Mat(~pixels).mul(cover, 1.0 / 255));
}

}  // namespace

cv::Mat appearance(Decoded decoded) {
  cv::Mat& pixels = decoded.image.pixels;
  if (!decoded.profile.empty()) convert_to_srgb(pixels, decoded.profile);
  const cv::Mat& alpha = decoded.image.alpha;
  double least = 0;
  double most = 0;
  if (!alpha.empty()) cv::minMaxLoc(alpha, &least, &most);
  if (most == 0 || least == 255) return pixels;

  constexpr int palest_ink = 200;
  cv::Mat pale;
  cv::inRange(pixels, cv::Scalar::all(palest_ink), cv::Scalar::all(255), pale);
  const bool drawn_in_white = cv::countNonZero((alpha > most / 2) & ~pale) == 0;
  return laid_on(drawn_in_white ? 0 : 255, pixels, alpha);
}

}  // namespace mapsight::io
