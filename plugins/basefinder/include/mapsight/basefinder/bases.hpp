#pragma once

#include <mapsight/basefinder/balance.hpp>
#include <mapsight/value.hpp>
#include <opencv2/core/types.hpp>

namespace mapsight::basefinder {

/// Places for two or more bases.
struct Bases {
  static constexpr std::string_view type_name = "bases";

  std::vector<cv::Point> positions;
  double distance = 0;  ///< on foot, between the two that are nearest to each other
  Units units;
  std::vector<Pocket> unreachable;  ///< largest first
  WallReport walls;
};

void to_json(Json& json, const Bases& bases);
std::string to_text(const Bases& bases);
void draw(Canvas& canvas, const Bases& bases);

}  // namespace mapsight::basefinder
