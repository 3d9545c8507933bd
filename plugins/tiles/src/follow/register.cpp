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

/// Whether a bold edge in a patch is in the same place in both pictures, as the rim of a HUD is.
bool has_fixed_edge(const cv::Mat1b& earlier, const cv::Mat1b& later, cv::Point corner) {
  constexpr int bold = 24;  // levels
  int fixed = 0;
  for (int y = corner.y; y + 2 < corner.y + landmark_side; y += 2) {
    for (int x = corner.x; x + 2 < corner.x + landmark_side; x += 2) {
      const auto change = [&](int down, int across) {
        return std::abs(earlier(y + down, x + across) - later(y + down, x + across));
      };
      const int step =
          std::max(std::abs(earlier(y, x + 2) - earlier(y, x)), std::abs(earlier(y + 2, x) - earlier(y, x)));
      fixed += step >= bold && 8 * std::max({change(0, 0), change(0, 2), change(2, 0)}) < step ? 1 : 0;
    }
  }
  return fixed >= 4;
}

/// Each is a number of landmarks, and their share of the frame.
struct Votes {
  cv::Vec2d moved;    ///< that have changed, and match at a shift
  cv::Vec2d lost;     ///< that have changed, and do not match although they are in sight
  cv::Vec2d either;   ///< that match both in their old places and at the shift
  cv::Vec2d stayed;   ///< that match only in their old places
  double unique = 0;  ///< the share of those moved that the tiles beside them do not repeat
  cv::Rect span;      ///< round those moved
};

class Ballot {
 public:
  Ballot(const Keyframe& keyframe, const Glimpse& glimpse) : keyframe_(keyframe), grey_(glimpse.grey) {
    for (const Landmark& landmark : keyframe.landmarks)
      (difference(landmark, {}) > landmark.tolerance ? changed_ : unchanged_).push_back(landmark);
  }

  /// The shift within `reach` at which a sample of the landmarks differs least. Fine textures give no slope to descend.
  [[nodiscard]] cv::Point search(cv::Point middle, int reach) const {
    const std::size_t stride = 1 + changed_.size() / 20;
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

  [[nodiscard]] Votes votes(cv::Point shift) const {
    const cv::Mat1b& earlier = keyframe_.glimpse.grey;
    Votes votes;
    for (const Landmark& landmark : unchanged_) {
      if (const std::optional<int> there = difference(landmark, shift))
        (*there <= landmark.tolerance ? votes.either : votes.stayed) += cv::Vec2d(1, landmark.share);
    }
    for (const Landmark& landmark : changed_) {
      const cv::Vec2d vote(1, landmark.share);
      const std::optional<int> there = difference(landmark, shift);
      const cv::Point end = landmark.corner + shift;
      if (there && *there <= landmark.tolerance) {
        votes.moved += vote;
        votes.span |= cv::Rect(landmark.corner, cv::Size(landmark_side, landmark_side));
        votes.unique += landmark.repeated ? 0 : landmark.share;
      } else if (there && keyframe_.shows(end)) {
        // Where nothing has changed it may have gone under a HUD, or else the ground there is plain.
        const bool maybe_covered =
            shift != cv::Point() &&
            (4 * patch_difference(earlier, end, grey_, end) < landmark.tolerance ||
             has_fixed_edge(earlier, grey_, end) || has_fixed_edge(earlier, grey_, landmark.corner));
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
    for (std::size_t i = 0; i < changed_.size(); i += stride) {
      const Landmark& landmark = changed_[i];
      const std::optional<int> there = difference(landmark, shift);
      sum += (landmark.repeated ? 0.3F : 1) *
             (there ? std::min(most, static_cast<float>(*there) / static_cast<float>(landmark.tolerance)) : most);
    }
    return sum;
  }

  const Keyframe& keyframe_;
  const cv::Mat1b& grey_;
  std::vector<Landmark> changed_;  // no longer in their old places
  std::vector<Landmark> unchanged_;
};

constexpr double least_share = 0.15;  // of the frame, that must match

/// Of the votes for no shift.
bool is_still(const Votes& votes) {
  return votes.either[0] > 1.5 * votes.lost[0] && votes.either[1] > std::max(votes.lost[1], least_share);
}

/// Whether a shift accounts for most of what has changed.
bool explains(const Votes& votes) {
  return votes.moved[0] > std::max(2.0, votes.lost[0]) && votes.moved[1] > 1.8 * votes.lost[1] &&
         votes.moved[1] + votes.either[1] > least_share;
}

}  // namespace

std::optional<Registration> register_frame(const Keyframe& keyframe, const Glimpse& glimpse, cv::Point2d expected) {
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
  // The peak of a short step is lost in that of a HUD.
  shifts.insert(shifts.end(), {cv::Point(expected), ballot.search({}, glimpse.thumbnail_scale)});
  const Votes still = ballot.votes({});
  std::optional<std::pair<cv::Point, Votes>> best;
  if (is_still(still)) best = {{}, still};
  double best_score = -HUGE_VAL;
  for (const cv::Point& proposed : shifts) {
    const cv::Point shift = ballot.descend(proposed);
    const Votes votes = ballot.votes(shift);
    const double distance = cv::norm(cv::Point2d(shift) - expected) / glimpse.grey.cols;
    const double score = 0.3 * votes.moved[1] + 0.7 * votes.unique - votes.lost[1] / 2 - 0.05 * distance;
    const bool only_sprites =
        is_still(still) && (2 * votes.moved[1] < votes.stayed[1] || 3 * votes.span.area() < keyframe.shown.area());
    if (only_sprites || !explains(votes) || score <= best_score) continue;
    best_score = score;
    best = {shift, votes};
  }
  if (!best) return {};
  const auto& [shift, votes] = *best;
  const double matched = votes.moved[0] + votes.either[0];
  return Registration{ballot.refine(shift) * glimpse.scale, matched / (matched + votes.lost[0])};
}

}  // namespace mapsight::tiles
