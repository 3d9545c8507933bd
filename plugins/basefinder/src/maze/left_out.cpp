#include "maze/left_out.hpp"

#include <algorithm>
#include <mapsight/progress.hpp>
#include <opencv2/core.hpp>

#include "maze/colours.hpp"
#include "places.hpp"

namespace mapsight::basefinder {

cv::Mat1b report_closed_colours(const cv::Mat3b& picture, const cv::Mat1b& open, WallReport& report) {
  constexpr std::size_t most_colours = 6;
  Progress progress("sorting the walls' colours", most_colours);
  const std::optional<cv::Vec3b> wall = commonest_colour(picture, open == 0);
  if (!wall) return {};
  report.taken.push_back("the colour " + bracketed_rgb(*wall));
  cv::Mat1b others = (open | pixels_near(picture, *wall, faint_difference)) == 0;
  for (cv::Mat1b rest = others.clone(); report.left_out.size() < most_colours; progress.advance()) {
    const std::optional<cv::Vec3b> bgr = commonest_colour(picture, rest);
    if (!bgr) break;
    const cv::Mat1b exact = rest & pixels_near(picture, *bgr, 0);
    const int first = static_cast<int>(std::find(exact[0], exact[0] + exact.total(), 255) - exact[0]);
    const cv::Mat1b alike = rest & pixels_near(picture, *bgr, faint_difference);
    report.left_out.push_back({*bgr, cv::countNonZero(alike), {first % exact.cols, first / exact.cols}});
    rest.setTo(0, alike);
  }
  std::ranges::stable_sort(report.left_out, std::greater{}, &LeftOutColour::area);
  return others;
}

}  // namespace mapsight::basefinder
