#include "shadow.hpp"

#include "box_detector.hpp"

namespace mapsight::classify {

class ShadowDetector : public BoxDetector {
 public:
  static constexpr About about{"shadow", "Scores a soft, oval shadow that fills a box."};

  [[nodiscard]] double measure(const cv::Mat3b& picture, const Cells& /*cells*/, const Cell& /*cell*/,
                               cv::Rect2d area) const override {
    return shadow_share(picture, area);
  }
};

MAPSIGHT_STAGE(ShadowDetector)

}  // namespace mapsight::classify
