#include "box_detector.hpp"
#include "patches.hpp"

namespace mapsight::classify {

class OffscreenDetector : public BoxDetector {
 public:
  static constexpr About about{
      "offscreen", "Scores the share of a box that is out of the picture, where a cue's absence proves nothing."};

  [[nodiscard]] double measure(const cv::Mat3b& picture, const Cell& /*cell*/, cv::Rect2d area) const override {
    return outside_share(picture.size(), area);
  }
};

MAPSIGHT_STAGE(OffscreenDetector)

}  // namespace mapsight::classify
