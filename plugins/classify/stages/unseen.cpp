#include <algorithm>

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
    if (*hud_) return unseen_share(picture, cells.hud, area);
    Regions outside;
    std::ranges::copy_if(cells.hud.all, std::back_inserter(outside.all), &Region::outside);
    return unseen_share(picture, outside, area);
  }

  Parameter<bool> hud_{this,
                       "hud",
                       true,
                       {.help = "Count what lies under the HUD, as well as what is outside the picture or play area."}};
};

MAPSIGHT_STAGE(UnseenDetector)

}  // namespace mapsight::classify
