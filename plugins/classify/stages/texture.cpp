#include "box_detector.hpp"
#include "patches.hpp"

namespace mapsight::classify {

class TextureDetector : public BoxDetector {
 public:
  static constexpr About about{"texture",
                               "Scores the share of a box that lies on edges: high on sprites, low on water."};

 private:
  [[nodiscard]] double measure(const cv::Mat3b& picture, const Cells& /*cells*/, const Cell& cell,
                               cv::Rect2d area) const override {
    return edge_share(picture, area, std::max(1, cvRound(*reach_ * cell.half_width)), *contrast_);
  }

  Parameter<int> contrast_{
      this, "contrast", 25, {.help = "The least change that is an edge.", .unit = "levels", .min = 1, .max = 255}};
  Parameter<double> reach_{
      this, "reach", 0.03, {.help = "How far each way the change is taken.", .unit = sprite_unit, .min = 0, .max = 1}};
};

MAPSIGHT_STAGE(TextureDetector)

}  // namespace mapsight::classify
