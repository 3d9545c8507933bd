#pragma once

#include "lattice/camera.hpp"

namespace mapsight::fit {

/// Where a lattice line crosses one strip.
struct Crossing {
  int line = 0;
  int strip = 0;
  int pixel = 0;     ///< the nearest one in the strip
  double along = 0;  ///< the strip's middle, from the picture's
};

/// Calls visit(Crossing) for each crossing that is at least `margin` px from the strips' ends.
template <class Visit>
void for_each_crossing(const lines::Seams& seams, const TiltedCamera& camera, Axis axis, int margin, Visit visit) {
  const lines::Strips& strips = strips_of(seams, axis);
  const cv::Vec2d middle = middle_of(seams);
  const double reach = middle[axis] - margin;
  for (int strip = 0; strip < strips.count(); ++strip) {
    const double along = strips.middle(strip) - middle[other(axis)];
    const int last = cvFloor(camera.line_at(axis, reach, along));
    for (int line = cvCeil(camera.line_at(axis, -reach, along)); line <= last; ++line) {
      visit(Crossing{line, strip, cvRound(camera.place(axis, line, along) + middle[axis]), along});
    }
  }
}

/// From 0 to 1: the highest response within a pixel.
inline float response_near(const uchar* response) {
  return static_cast<float>(std::max({response[-1], response[0], response[1]})) / 255;
}

/// The lower of the highest levels 2 to 4 px to either side: what a seam at `level` is darker than.
inline int flank_level(const std::int16_t* level) {
  return std::min(std::max({level[-2], level[-3], level[-4]}), std::max({level[2], level[3], level[4]}));
}

}  // namespace mapsight::fit
