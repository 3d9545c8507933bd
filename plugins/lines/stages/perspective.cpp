#include <mapsight/interval.hpp>
#include <mapsight/plugin.hpp>

#include "perspective/hough.hpp"
#include "perspective/scan.hpp"

namespace mapsight::lines {

struct PeaksStage : Stage {
  static constexpr About about{"peaks", "Finds the peaks of each row and column, as scipy.signal.find_peaks would."};

  Input<Image> image{this, "image", "A grey picture at working size, in which lines are bright."};
  Input<Image> input{this, "input", "The input picture that it was made from."};
  OptionalInput<Regions> hud{this, "hud", "Where peaks are ignored."};
  Output<Peaks> peaks{this, "peaks", "Points that may lie on lines."};
  Parameter<std::array<int, 2>> height{
      this, "height", {0, 255}, {.help = "A peak's least and most value.", .unit = "levels", .min = 0, .max = 255}};
  Parameter<int> distance{
      this,
      "distance",
      35,
      {.help = "Of two peaks closer than this, the lower is dropped.", .unit = "px", .min = 1, .max = 1000}};
  Parameter<int> prominence{
      this,
      "prominence",
      10,
      {.help = "How far a peak must rise above the ground on both sides.", .unit = "levels", .min = 0, .max = 255}};
  Parameter<std::optional<Interval>> width{
      this,
      "width",
      std::nullopt,
      {.help = "The least and most width, halfway down the prominence.", .unit = "px", .min = 0, .max = 10000}};
  Parameter<std::optional<int>> wlen{
      this,
      "wlen",
      std::nullopt,
      {.help = "The window round a peak in which prominence is measured.", .unit = "px", .min = 2, .max = 10000}};

  void prepare(Setup& setup) override {
    check_order(setup, height, *height);
    check_order(setup, width, width->value_or(Interval{}));
  }

  void run(Frame& frame) const override {
    if (frame[image].pixels.channels() != 1) throw Error("the picture is in colour; pass it through preprocess.grey");
    frame.set(peaks, scan(frame[image], frame[input].pixels.size(), frame[hud] != nullptr ? *frame[hud] : Regions{},
                          {*height, *distance, *prominence, *width, *wlen}));
  }
};

MAPSIGHT_STAGE(PeaksStage)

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

struct GroupStage : Stage {
  static constexpr About about{"group", "Joins inner and border lines, and averages those that nearly coincide."};

  Input<Lines> inner{this, "inner", "Lines that look like the seams between tiles."};
  OptionalInput<Lines> border{this, "border", "Lines that look like the board's rim."};
  Output<Lines> lines{this, "lines", "Both kinds, one line for each group."};
  Parameter<double> gap{
      this, "gap", 3, {.help = "Lines this close at the screen's middle are one.", .unit = "px", .min = 0, .max = 100}};

  void run(Frame& frame) const override {
    const Lines& seams = frame[inner];
    const Lines rims = frame[border] != nullptr ? *frame[border] : Lines{seams.screen};
    if (rims.screen != seams.screen) throw Error("the inner and border lines were found at different working sizes");
    frame.set(lines, {seams.screen, group_lines(seams.vertical, rims.vertical, *gap),
                      group_lines(seams.horizontal, rims.horizontal, *gap)});
  }
};

MAPSIGHT_STAGE(GroupStage)

}  // namespace mapsight::lines
