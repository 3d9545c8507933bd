#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight {

/// One detector's word on one cell.
struct Sighting {
  int col = 0;
  int row = 0;
  std::string cue;   ///< what was seen, by the name that fusion rules use
  double score = 0;  ///< 0 to 1; one half is the point of doubt
  std::string code;  ///< if not empty, the cue alone proposes this code, with no rule needed
  cv::Rect2d area;   ///< where it was seen, in input pixels; may be empty
};

/// What a detector saw. It says nothing of the cells where it saw nothing.
struct Evidence {
  static constexpr std::string_view type_name = "evidence";

  std::vector<Sighting> sightings;
};

void to_json(Json& json, const Evidence& evidence);
void draw(Canvas& canvas, const Evidence& evidence);

}  // namespace mapsight
