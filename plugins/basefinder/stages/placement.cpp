// The stages that place bases.

#include "design/placement.hpp"

#include "analysis.hpp"
#include "design/clearance.hpp"
#include "maze/path_mask.hpp"

namespace mapsight::basefinder {

struct PlacementStage : AnalysisStage {
  Output<Bases> bases{this, "bases", "Their places, and the distance between the closest two."};
  FrameParameter<std::optional<Place>> start{
      this, "start", {}, place_spec("A pixel, [x, y], of the ground to use. By default that is the largest piece.")};
  Parameter<int> count{this, "count", 2, {.help = "How many to place.", .unit = "bases", .min = 2, .max = max_bases}};
  Parameter<double> clearance{
      this,
      "clearance",
      0,
      {.help = "The least distance from a base to a wall or the picture's edge.", .unit = "px", .min = 0, .max = 4096}};

 protected:
  static constexpr int default_attempts = 8;

  /// The connected piece of the map that the bases go on.
  [[nodiscard]] cv::Mat1b ground_in(Frame& frame, const ChartMap& map) const {
    std::optional<cv::Point> from = point_of(frame[start]);
    if (from) {
      require_open(map.open, *from, "the start", map.origin);
      *from -= map.origin;
    }
    cv::Mat1b ground = component_of(map.open, from, map.metric.fences);
    if (cv::countNonZero(ground) == 0) throw NoResult("the map has no open ground");
    if (!from) warn_if_much_is_left_out(frame, map, ground);
    return ground;
  }

  void warn_if_much_is_left_out(Frame& frame, const ChartMap& map, const cv::Mat1b& ground) const {
    constexpr double usual_share = 0.75;  // below this, what is left out is more than a few pockets
    const double share = 1.0 * cv::countNonZero(ground) / cv::countNonZero(map.open);
    if (share >= usual_share) return;
    // A JPEG's noise also breaks the ground up, and basefinder.mask has said so.
    const Level& read = level_in(frame);
    if (read.open.empty() && read.picture.size() == ground.size() && needs_tolerance(read.picture, {}, map.open))
      return;

    cv::Point inside_it;
    cv::minMaxLoc(ground, nullptr, nullptr, nullptr, &inside_it);
    const std::string cause = describe_bordering_walls(read, map.open, {&inside_it, 1});
    frame.warn("the bases are placed on the largest piece of ground, which is only " + percent(share) + " of it all" +
               (cause.empty() ? "" : ". " + cause));
  }

  [[nodiscard]] std::vector<Vertex> sites_on(const GridGraph& grid, const cv::Mat1b& ground, Units units) const {
    const bool roomy = *clearance > 1;  // every open pixel has that much
    const cv::Mat1f room = roomy ? clearance_of(ground) : cv::Mat1f();
    std::vector<Vertex> sites = grid.vertices(roomy ? cv::Mat1b(room >= *clearance) : ground);
    if (std::ssize(sites) >= *count) return sites;
    throw NoResult(
        counted(*count, "base") + " do not fit: the ground has " +
        counted(sites.size(), units.tiles ? "tile" : "pixel") +
        (roomy ? " with that clearance; the most that any has is " + in_cells(cv::norm(room, cv::NORM_INF), units)
               : ""));
  }

  /// Calls `place(grid, sites)` for an Arrangement.
  template <class Method>
  Bases place_by(Frame& frame, const ChartMap& map, Method place) const {
    const cv::Mat1b ground = ground_in(frame, map);
    GridGraph grid(ground, map.metric);
    Bases found{.units = map.units, .unreachable = unreached_pockets(map.open, ground), .walls = map.walls};
    for (Pocket& pocket : found.unreachable)
      pocket = {pocket.position + map.origin, pocket.area, pocket.bounds + map.origin};
    const Arrangement arrangement = place(grid, sites_on(grid, ground, found.units));
    for (const Vertex base : arrangement.bases) found.positions.push_back(grid.cell(base) + map.origin);
    found.distance = grid.distance(arrangement.closest);
    return found;
  }
};

struct SpreadStage : PlacementStage {
  static constexpr About about{"spread", "Places bases as far apart on foot as it can. For two, that is exact."};

  OptionalInput<File> art{this, "art", art_help};
  Output<Image> chart{this, "chart", "The same as a picture with a legend."};
  Parameter<int> attempts{
      this,
      "attempts",
      default_attempts,
      {.help = "How many arrangements to try for three or more bases.", .unit = "attempts", .min = 1, .max = 100}};

  void run(Frame& frame) const override {
    const ChartMap map = with_art(map_in(frame), frame, frame[art]);
    Bases found = place_by(frame, map, [&](GridGraph& grid, std::span<const Vertex> sites) {
      return spread_bases(grid, sites, *count, *attempts);
    });
    if (frame.wanted(chart)) frame.set(chart, {chart_bases(map, found)});
    frame.set(bases, std::move(found));
  }
};

MAPSIGHT_STAGE(SpreadStage)

struct FairStage : PlacementStage {
  static constexpr About about{"fair", "Places bases far apart, with equal territories and equal races to objectives."};

  FrameParameter<Node> objectives{this, "objectives", Node::of_list({}), {.help = objectives_help}};
  Parameter<double> separation{
      this,
      "separation",
      0.7,
      {.help = "No two bases are closer than this share of the distance that basefinder.spread achieves.",
       .unit = "share",
       .min = 0,
       .max = 1}};

  void prepare(Setup& setup) override { check_positions(setup, objectives); }

  void run(Frame& frame) const override {
    const ChartMap map = map_in(frame);
    const Level& read = level_in(frame);
    const std::vector<Stand> stands =
        open_stands(positions_in(frame[objectives], "objectives", read), Role::objective, map, read);
    frame.set(bases, place_by(frame, map, [&](GridGraph& grid, std::span<const Vertex> sites) {
                const std::vector<Goal> goals = goals_on(grid, stands);
                return fair_bases(grid, sites, spread_bases(grid, sites, *count, default_attempts), goals, *separation);
              }));
  }

 private:
  static std::vector<Goal> goals_on(const GridGraph& grid, std::span<const Stand> stands) {
    std::vector<Goal> goals;
    for (const Stand& stand : stands) {
      Goal& goal = goals.emplace_back(grid.vertices(stand.cells));
      std::erase_if(goal, [&](Vertex cell) { return grid.lengths()[cell] < 0; });
      if (!goal.empty()) continue;
      throw Error("objective " + std::to_string(goals.size()) + ' ' + bracketed(stand.position) +
                  " cannot be reached from the ground that the bases go on; --set start=[x,y] chooses other ground");
    }
    return goals;
  }
};

MAPSIGHT_STAGE(FairStage)

}  // namespace mapsight::basefinder
