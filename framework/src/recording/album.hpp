#pragma once

#include <mapsight/timeline.hpp>

namespace mapsight::recording {

/// Chooses the few frames whose pictures are kept: each that has a mark, the gesture before and after a surprise, and
/// the first gesture of all.
class Album {
 public:
  /// The pictures to write now, as JPEG, by frame.
  std::vector<std::pair<int, std::string>> choose(const Moment& moment, const Image& screenshot);

 private:
  std::optional<std::pair<int, cv::Mat>> last_gesture_;  ///< unless it is written already
  bool wants_next_ = true;
  double allowance_ = 12;  ///< pictures; it grows with each frame
};

}  // namespace mapsight::recording
