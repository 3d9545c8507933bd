#pragma once

#include <algorithm>
#include <mapsight/basefinder/steps.hpp>
#include <mapsight/basefinder/walls.hpp>
#include <mapsight/types/image.hpp>
#include <mapsight/value.hpp>
#include <opencv2/core/mat.hpp>
#include <optional>

namespace mapsight::basefinder {

/// A set of bases: bit i stands for base i.
using Owners = std::uint16_t;
inline constexpr int max_bases = 16;

/// The ground that one base reaches before any other.
struct Territory {
  cv::Point base;
  int area = 0;          ///< pixels
  double share = 0;      ///< of the ground that any base reaches
  double clearance = 0;  ///< pixels from the base to the nearest wall
  std::string name;      ///< of the map's object that the base is, if any
  bool beside = false;   ///< that object is solid, so distances count from the cells round it
};

/// Where territories meet.
struct Front {
  int contested = 0;              ///< pixels that several bases reach first together
  double share = 0;               ///< theirs, of the ground that any base reaches
  std::vector<cv::Point> pixels;  ///< the line itself, in reading order
};

/// Who wins a race.
struct RaceOutcome {
  std::optional<int> first;
  std::optional<double> lead;
};

/// A place that the bases race for.
struct Objective {
  cv::Point position;
  std::vector<std::optional<double>> arrival;  ///< the distance from each base; empty for one that cannot get there
  std::optional<int> first;                    ///< the base that arrives first, unless there is a tie or none does
  std::optional<double> lead;                  ///< by how far the first arrival beats the second, if there are two
  std::string name;                            ///< of the map's object that the objective is, if any
  bool beside = false;                         ///< that object is solid, so the race ends on a cell round it
  std::optional<RaceOutcome> with_diagonals;   ///< if diagonal steps are not allowed, and would change `first`
  std::vector<cv::Point> route;                ///< if there is one base: the ends and turns of a shortest way from it
};

/// A straight line across the ground, from wall to wall.
struct Choke {
  cv::Point position;             ///< the pixel on it that is farthest from both walls
  std::array<cv::Point, 2> ends;  ///< wall pixels, which may lie just outside the picture
  double width = 0;               ///< open pixels between them
};

/// How two bases connect.
struct Link {
  std::array<int, 2> bases{};
  std::optional<double> distance;  ///< on foot; empty if they do not connect
  int routes = 0;                  ///< separate ways from one to the other
  std::vector<Choke> passages;     ///< the narrowest set of gaps that parts them: the bottlenecks, one on each route
  int lanes = 0;                   ///< ways that run side by side for part of the distance; at least `routes`
  std::vector<Choke> crossings;    ///< a gap on each lane
};

/// Open ground that no base reaches.
struct Pocket {
  cv::Point position;  ///< its first pixel in reading order
  int area = 0;
  cv::Rect bounds;
};

/// How much better off one base is than another. Both are 0 on a fair map.
struct Unfairness {
  double territory = 0;  ///< the largest share less the smallest; it means nothing unless the bases connect
  /// The most by which two bases differ in the distance to their nearest objective, or their second nearest, and so on.
  /// Empty unless there are objectives and every base reaches them all.
  std::optional<double> race;
};

/// How fair a map is to the bases on it.
struct Balance {
  static constexpr std::string_view type_name = "balance";

  int reachable = 0;  ///< pixels that any base reaches
  std::vector<Territory> territories;
  Front front;
  std::vector<Objective> objectives;
  std::vector<Choke> chokes;        ///< narrowest first
  std::vector<Link> links;          ///< for each two bases
  std::vector<Pocket> unreachable;  ///< largest first
  cv::Mat_<Owners> owners;          ///< the bases that reach each pixel first
  Unfairness unfairness;
  Units units;
  cv::Point origin;  ///< the position of the first pixel of `owners`; only an infinite Tiled map's is not (0, 0)
  WallReport walls;
  Image chart;

  /// Whether every base can reach every other.
  [[nodiscard]] bool connected() const {
    return std::ranges::all_of(links, [](const Link& link) { return link.distance.has_value(); });
  }
};

void to_json(Json& json, const Balance& balance);
std::string to_text(const Balance& balance);
Image to_picture(const Balance& balance);

}  // namespace mapsight::basefinder
