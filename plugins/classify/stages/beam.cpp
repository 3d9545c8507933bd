#include "box_detector.hpp"
#include "colour_fields.hpp"

namespace mapsight::classify {

class BeamDetector : public BoxDetector {
 public:
  static constexpr About about{"beam", "Scores the share of a box's height along which a ray of light runs up it."};

 private:
  [[nodiscard]] double measure(const cv::Mat3b& picture, const Cells& /*cells*/, const Cell& /*cell*/,
                               cv::Rect2d area) const override {
    constexpr int rows = 16;
    constexpr int fewest_rows = 6;  // in the picture
    constexpr int contrast = 25;    // levels
    const Channel light{*channel_};
    const int half = cvRound(area.width / 2);
    double best = 0;
    for (const double across : {0.4, 0.5, 0.6}) {
      const int x = cvRound(area.x + across * area.width);
      int seen = 0;
      int lit = 0;
      for (int row = 0; row < rows; ++row) {
        const int y = cvRound(area.y + area.height * (row + 0.5) / rows);
        if (!holds(picture, {x - half, y}) || !holds(picture, {x + half, y})) continue;
        const int beside = std::max(light(picture(y, x - half)), light(picture(y, x + half)));
        ++seen;
        lit += static_cast<int>(light(picture(y, x)) >= beside + contrast);
      }
      best = std::max(best, 1.0 * lit / std::max(seen, fewest_rows));
    }
    return best;
  }

  Parameter<Primary> channel_{
      this,
      "channel",
      Primary::red,
      {.help = "The primary in which the ray is lighter than both sides of the box.", .choices = primary_names}};
};

MAPSIGHT_STAGE(BeamDetector)

}  // namespace mapsight::classify
