#include "follow/scroll.hpp"

#include "follow/register.hpp"

namespace mapsight::tiles {
namespace {

void note_changes(Scroll& scroll, const Scroll& last, double pitch) {
  constexpr int noise = 6;  // levels
  cv::Mat1b change;
  cv::absdiff(scroll.glimpse.thumbnail, last.first_thumbnail, change);
  scroll.first_thumbnail = last.first_thumbnail;
  scroll.ever_changed = last.ever_changed | (change > noise);
  if (last.unchanged.empty() && cv::norm(scroll.moved) < pitch / 4) return;
  scroll.unchanged = ~scroll.ever_changed;
  const cv::Size size = change.size();
  scroll.unchanged(cv::Rect(size.width / 3, size.height / 3, size.width / 3, size.height / 3)) = 0;
}

}  // namespace

bool Scroll::is_unchanged(const cv::Rect2d& part) const {
  const double scale = glimpse.scale * glimpse.thumbnail_scale;
  const cv::Point2d corner = area.tl();
  const cv::Rect samples =
      cv::Rect(cv::Point((part.tl() - corner) / scale), cv::Point((part.br() - corner) / scale) + cv::Point(1, 1)) &
      cv::Rect({}, unchanged.size());
  return !samples.empty() && 2 * cv::countNonZero(unchanged(samples)) > samples.area();
}

Scroll follow(const cv::Mat3b& picture, const cv::Rect& area, const Scroll* last, const Steps& steps) {
  Scroll scroll{.area = area, .scene = last != nullptr ? last->scene + 1 : 1, .glimpse = glimpse_of(picture(area))};
  scroll.first_thumbnail = scroll.glimpse.thumbnail;
  scroll.ever_changed = cv::Mat1b::zeros(scroll.first_thumbnail.size());
  if (last == nullptr || last->area != area) return scroll;

  // A keyframe that no longer serves gives way to the last frame.
  constexpr double good_share = 0.8;
  std::optional<Registration> found;
  scroll.keyframe = last->keyframe;
  scroll.moved_by_keyframe = last->moved_by_keyframe;
  if (scroll.keyframe)
    found = register_frame(*scroll.keyframe, scroll.glimpse, last->moved + last->step - last->moved_by_keyframe);
  if (!found || found->share < good_share) {
    scroll.keyframe = std::make_shared<Keyframe>(keyframe_of(last->glimpse, steps));
    scroll.moved_by_keyframe = last->moved;
    found = register_frame(*scroll.keyframe, scroll.glimpse, last->step);
  }
  if (!found || std::abs(found->shift.x) > area.width / 6.0 || std::abs(found->shift.y) > area.height / 6.0)
    scroll.keyframe = nullptr;
  if (!found) return scroll;

  scroll.scene = last->scene;
  scroll.followed = true;
  scroll.moved = scroll.moved_by_keyframe + found->shift;
  scroll.step = scroll.moved - last->moved;
  note_changes(scroll, *last, pitch_of(steps));
  return scroll;
}

void to_json(Json& json, const Scroll& scroll) {
  json = {{"scene", scroll.scene},
          {"followed", scroll.followed},
          {"step", {rounded(scroll.step.x), rounded(scroll.step.y)}}};
}

void draw(Canvas& canvas, const Scroll& scroll) {
  if (!scroll.keyframe) return;
  const int scale = scroll.glimpse.scale;
  const cv::Point2d offset = cv::Point2d(scroll.area.tl()) + scroll.moved - scroll.moved_by_keyframe;
  for (const Landmark& landmark : scroll.keyframe->landmarks) {
    const cv::Point2d place =
        offset + cv::Point2d(landmark.corner + cv::Point(landmark_side, landmark_side) / 2) * scale;
    canvas.line(place - scroll.step, place, {255, 190, 40}, 2);
    canvas.disc(place, landmark.repeated ? 3 : 5, {110, 235, 255});
  }
}

}  // namespace mapsight::tiles
