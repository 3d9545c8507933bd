#include "follow/register.hpp"

#include <opencv2/imgproc.hpp>

namespace mapsight::tiles {
namespace {

/// The highest peaks of the phase correlation, in pixels of a glimpse. Whitening makes what is unique count for as
/// much as what repeats, and gives a HUD a peak of its own.
std::vector<cv::Point> proposed_shifts(const Glimpse& earlier, const Glimpse& later) {
  constexpr int peaks = 7;
  cv::Mat2f cross;
  cv::mulSpectrums(later.spectrum, earlier.spectrum, cross, 0, true);
  std::for_each(cross[0], cross[0] + cross.total(),
                [](cv::Vec2f& value) { value *= 1 / std::sqrt(value.dot(value) + 1); });
  cv::Mat1f surface;
  cv::idft(cross, surface, cv::DFT_REAL_OUTPUT);

  const auto at = [&](cv::Point p) -> float& {
    return surface((p.y + surface.rows) % surface.rows, (p.x + surface.cols) % surface.cols);
  };
  std::vector<cv::Point> shifts;
  for (int k = 0; k < peaks; ++k) {
    cv::Point peak;
    cv::minMaxLoc(surface, nullptr, nullptr, nullptr, &peak);
    cv::Point2d moment;
    double mass = 1e-9;
    for (int n = 0; n < 9; ++n) {
      const cv::Point offset(n % 3 - 1, n / 3 - 1);
      const double value = std::max(std::exchange(at(peak + offset), 0.0F), 0.0F);
      moment += value * cv::Point2d(offset);
      mass += value;
    }
    const cv::Point2d shift(std::remainder(peak.x, surface.cols), std::remainder(peak.y, surface.rows));
    shifts.emplace_back((shift + moment / mass) * later.thumbnail_scale);
  }
  return shifts;
}

class Ballot {
 public:
  Ballot(const Keyframe& keyframe, const Glimpse& glimpse) : keyframe_(keyframe), grey_(glimpse.grey) {}

  /// The shift within `reach` at which a sample of the landmarks differs least. Fine textures give no slope to descend.
  [[nodiscard]] cv::Point search(cv::Point middle, int reach) const {
    const std::size_t stride = 1 + keyframe_.landmarks.size() / 20;
    cv::Point best;
    double least = HUGE_VAL;
    for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
      for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
        if (const double value = cost({x, y}, stride); value < least)
          std::tie(least, best) = std::pair(value, cv::Point(x, y));
      }
    }
    return best;
  }

  /// The nearest shift at which the landmarks differ least.
  [[nodiscard]] cv::Point descend(cv::Point shift) const {
    constexpr int most_steps = 6;
    double least = cost(shift);
    for (int step = 0; step < most_steps; ++step) {
      const cv::Point from = shift;
      for (const cv::Point& way : {cv::Point(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        if (const double value = cost(from + way); value < least) std::tie(least, shift) = std::pair(value, from + way);
      }
      if (shift == from) break;
    }
    return shift;
  }

  /// Each is a number of landmarks, and their weight.
  struct Votes {
    cv::Vec2d moved;  ///< that match at a shift
    cv::Vec2d lost;   ///< that should, since they have neither stayed put nor gone out of sight
    cv::Vec2d all;
  };

  [[nodiscard]] Votes votes(cv::Point shift) const {
    Votes votes;
    for (const Landmark& landmark : keyframe_.landmarks) {
      const cv::Vec2d vote(1, landmark.weight);
      votes.all += vote;
      const std::optional<int> there = difference(landmark, shift);
      if (!there) continue;
      const cv::Point end = landmark.corner + shift;
      if (*there <= landmark.tolerance) {
        votes.moved += vote;
      } else if (difference(landmark, {}) > landmark.tolerance) {
        // Where nothing has changed it may have gone under a HUD, or else the ground there is plain.
        const bool maybe_covered = 4 * patch_difference(keyframe_.glimpse.grey, end, grey_, end) < landmark.tolerance;
        votes.lost += maybe_covered ? vote / 3 : vote;
      }
    }
    return votes;
  }

  /// To a fraction of a pixel: where two lines of equal slope through the differences of the matches meet.
  [[nodiscard]] cv::Point2d refine(cv::Point shift) const {
    const auto along = [&](cv::Point way) {
      cv::Vec3d sums;
      for (const Landmark& landmark : keyframe_.landmarks) {
        const auto before = difference(landmark, shift - way);
        const auto here = difference(landmark, shift);
        const auto after = difference(landmark, shift + way);
        if (before && here && after && *here <= landmark.tolerance) sums += cv::Vec3d(*before, *here, *after);
      }
      const double slope = std::max(sums[0], sums[2]) - sums[1];
      return slope > 0 && sums[1] > 0 ? std::clamp((sums[0] - sums[2]) / (2 * slope), -1.0, 1.0) : 0;
    };
    return cv::Point2d(shift) + cv::Point2d(along({1, 0}), along({0, 1}));
  }

 private:
  [[nodiscard]] std::optional<int> difference(const Landmark& landmark, cv::Point shift) const {
    if (!holds_patch(grey_, landmark.corner + shift)) return {};
    return patch_difference(keyframe_.glimpse.grey, landmark.corner, grey_, landmark.corner + shift);
  }

  [[nodiscard]] double cost(cv::Point shift, std::size_t stride = 1) const {
    constexpr float most = 2;  // tolerances
    float sum = 0;
    for (std::size_t i = 0; i < keyframe_.landmarks.size(); i += stride) {
      const Landmark& landmark = keyframe_.landmarks[i];
      const std::optional<int> there = difference(landmark, shift);
      sum += landmark.weight *
             (there ? std::min(most, static_cast<float>(*there) / static_cast<float>(landmark.tolerance)) : most);
    }
    return sum;
  }

  const Keyframe& keyframe_;
  const cv::Mat1b& grey_;
};

}  // namespace

std::optional<Registration> register_frame(const Keyframe& keyframe, const Glimpse& glimpse, cv::Point2d expected) {
  constexpr double least_support = 0.15;  // of all landmarks
  if (glimpse.grey.size() != keyframe.glimpse.grey.size()) return {};
  if (keyframe.landmarks.empty()) {  // nothing could show a move
    constexpr double noise = 2;      // levels
    const double change = cv::norm(glimpse.thumbnail, keyframe.glimpse.thumbnail, cv::NORM_L1);
    return change < noise * static_cast<double>(glimpse.thumbnail.total()) ? std::optional(Registration{.share = 1})
                                                                           : std::nullopt;
  }

  const Ballot ballot(keyframe, glimpse);
  expected /= glimpse.scale;
  std::vector<cv::Point> shifts = proposed_shifts(keyframe.glimpse, glimpse);
  for (cv::Point& shift : shifts) shift = ballot.search(shift, std::max(1, glimpse.thumbnail_scale / 2));
  shifts.insert(shifts.end(), {cv::Point(expected), cv::Point()});
  std::optional<Registration> best;
  double best_score = -HUGE_VAL;
  for (const cv::Point& proposed : shifts) {
    const cv::Point shift = proposed == cv::Point() ? proposed : ballot.descend(proposed);
    const auto [moved, lost, all] = ballot.votes(shift);
    const double distance = cv::norm(cv::Point2d(shift) - expected) / glimpse.grey.cols;
    const double score = (moved[1] - lost[1] / 2) / all[1] - 0.05 * distance;
    const bool fits = moved[0] > 1.5 * lost[0] && moved[1] > lost[1] && moved[1] > least_support * all[1];
    if (!fits || score <= best_score) continue;
    best_score = score;
    best = {shift, moved[0] / (moved[0] + lost[0])};
  }
  if (best) best->shift = ballot.refine(best->shift) * glimpse.scale;
  return best;
}

}  // namespace mapsight::tiles
