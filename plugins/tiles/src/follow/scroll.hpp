#pragma once

#include "follow/keyframe.hpp"

namespace mapsight::tiles {

/// How the map has moved under the screen. A *scene* is the frames from one cut to the next.
struct Scroll {
  static constexpr std::string_view type_name = "scroll";

  cv::Rect area;          ///< the part of the input that shows the map
  int scene = 0;          ///< counted from 1; it is 0 outside a sequence
  bool followed = false;  ///< the last frame was of this scene
  cv::Point2d step{};     ///< of the map since the last frame, in input pixels
  cv::Point2d moved{};    ///< the same since the scene's first frame
  /// Over `area`, at a reduced scale: 255 where the screen has not changed in this scene, although the map has moved.
  /// The middle, where a hero stays, is left out. This is a HUD, or else plain ground.
  cv::Mat1b unchanged{};

  Glimpse glimpse{};
  cv::Mat1b first_thumbnail{};
  cv::Mat1b ever_changed{};
  std::shared_ptr<const Keyframe> keyframe{};  ///< null when this frame is to be the next one
  cv::Point2d moved_by_keyframe{};

  /// Whether most of a part of the input is `unchanged`.
  [[nodiscard]] bool is_unchanged(const cv::Rect2d& part) const;
};

/// The next frame of a sequence. `last` is null for the first, and `steps` are those of its tiles.
Scroll follow(const cv::Mat3b& picture, const cv::Rect& area, const Scroll* last, const Steps& steps);

void to_json(Json& json, const Scroll& scroll);
void draw(Canvas& canvas, const Scroll& scroll);

}  // namespace mapsight::tiles
