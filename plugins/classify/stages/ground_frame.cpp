#include "ground_frame.hpp"

#include "colour_fields.hpp"
#include "detector.hpp"

namespace mapsight::classify {

class GroundFrameDetector : public Detector {
 public:
  static constexpr About about{"ground_frame", "Scores a coloured line painted round the inside of a tile."};

  GroundFrameDetector() : Detector(0.5) {}

 private:
  [[nodiscard]] Sighting look(const cv::Mat3b& picture, const Cells& cells, const Cell& cell) const override {
    const GroundFrame line{.primary = *channel_, .against = *against_, .contrast = *contrast_, .width = *width_};
    return {.score = frame_share(picture, cells.lattice.homography, cell, line),
            .area = {cell.corners[0], cell.corners[2]}};
  }

  static constexpr GroundFrame defaults{};
  Parameter<Primary> channel_{
      this, "channel", defaults.primary, {.help = "The primary that the line has.", .choices = primary_names}};
  Parameter<Primary> against_{
      this, "against", defaults.against, {.help = "The primary that it lacks.", .choices = primary_names}};
  Parameter<int> contrast_{this,
                           "contrast",
                           defaults.contrast,
                           {.help = "How much further apart the two are on the line than beside it.",
                            .unit = "levels",
                            .min = 1,
                            .max = 255}};
  Parameter<double> width_{this,
                           "width",
                           defaults.width,
                           {.help = "Of the band inside the tile's sides in which the line lies.",
                            .unit = "tiles",
                            .min = 0.01,
                            .max = 0.3}};
};

MAPSIGHT_STAGE(GroundFrameDetector)

}  // namespace mapsight::classify
