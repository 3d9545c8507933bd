#include "hough.hpp"

#include <mapsight/plugin.hpp>

namespace mapsight::lines {

struct HoughStage : Stage {
  static constexpr About about{"hough", "Finds leaning vertical lines and level horizontal ones through peaks."};

  Input<Peaks> peaks{this, "peaks", "Points that may lie on lines."};
  Output<Lines> lines{this, "lines", "The lines that enough of them lie on."};
  Parameter<int> threshold{
      this, "threshold", 75, {.help = "How many peaks make a line.", .unit = "peaks", .min = 2, .max = 10000}};
  Parameter<double> tilt{
      this, "tilt", 18, {.help = "How far a vertical line may lean.", .unit = "degrees", .min = 0, .max = 45}};

  void run(Frame& frame) const override {
    const Peaks& found = frame[peaks];
    std::vector<cv::Point2f> turned = found.horizontal;
    for (cv::Point2f& point : turned) std::swap(point.x, point.y);
    frame.set(lines,
              {found.screen, hough_lines(found.vertical, *threshold, *tilt), hough_lines(turned, *threshold, 0)});
  }
};

MAPSIGHT_STAGE(HoughStage)

}  // namespace mapsight::lines
