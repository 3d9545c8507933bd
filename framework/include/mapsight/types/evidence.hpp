#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight {

/// One detector's word on one cell.
struct Sighting {
  int col = 0;
  int row = 0;
  std::string cue;   ///< may be empty: rules know a sighting by its stage's name, or as "stage.cue"
  double score = 0;  ///< 0 to 1
  std::string code;  ///< if not empty, proposed with no rule needed from a score of one half; "_M" gives one letter
  cv::Rect2d area;   ///< where it was seen, in pixels of `Cells::image`; may be empty
};

/// What a detector saw. It says nothing of the cells where it saw nothing.
struct Evidence {
  static constexpr std::string_view type_name = "evidence";

  std::vector<Sighting> sightings;
};

void to_json(Json& json, const Evidence& evidence);
void from_node(const Node& node, Evidence& evidence);
void draw(Canvas& canvas, const Evidence& evidence);

}  // namespace mapsight
