#pragma once

#include <mapsight/timeline.hpp>

namespace mapsight::recording {

/// Chooses the few frames whose pictures are kept: each surprise with the gestures before and after it, the first
/// gesture of all, and now and then a refusal.
class Album {
 public:
  /// The pictures to write now, as JPEG, by frame.
  std::vector<std::pair<int, std::string>> choose(const Moment& moment, const Image& screenshot);

  /// For a frame and a picture that were written before this album was made.
  void count_frame();
  void count_picture();

 private:
  static constexpr double most_saved = 6;  ///< pictures

  std::optional<std::pair<int, cv::Mat>> last_gesture_;  ///< unless it is written already
  bool wants_next_ = true;
  double allowance_ = most_saved;  ///< pictures; it grows with each frame
};

}  // namespace mapsight::recording
