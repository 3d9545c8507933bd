#include "box_detector.hpp"
#include "patches.hpp"

namespace mapsight::classify {

class UnseenDetector : public BoxDetector {
 public:
  static constexpr About about{"unseen",
                               "Scores the share of a box that is out of sight, where a cue's absence proves nothing."};

 private:
  [[nodiscard]] double measure(const cv::Mat3b& picture, const Cells& cells, const Cell& /*cell*/,
                               cv::Rect2d area) const override {
    return unseen_share(picture, *hud_ ? cells.hud : no_hud_, area);
  }

  Parameter<bool> hud_{
      this, "hud", true, {.help = "Count what lies under the HUD, as well as what is out of the picture."}};
  Regions no_hud_;
};

MAPSIGHT_STAGE(UnseenDetector)

}  // namespace mapsight::classify
