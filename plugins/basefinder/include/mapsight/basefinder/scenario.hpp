#pragma once

#include <mapsight/value.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>

namespace mapsight::basefinder {

/// A `.map` file, as 255 on the cells of each kind.
struct MovingAiMap {
  cv::Mat1b land;
  cv::Mat1b water;  ///< open only to a route that starts on it; may be empty where there is none
};

/// One row of a scenario: a route to find, and how long the file says that it is.
struct Query {
  int line = 0;  ///< in the file, from 1
  cv::Size map_size;
  cv::Point start;
  cv::Point goal;
  std::optional<double> length;  ///< empty where the file says that there is no route

  bool operator==(const Query&) const = default;
};

/// A Moving AI `.scen` file.
struct Scenario {
  static constexpr std::string_view type_name = "scenario";

  std::string name;  ///< of the file, for messages
  std::vector<Query> queries;
};

void to_json(Json& json, const Scenario& scenario);

}  // namespace mapsight::basefinder
