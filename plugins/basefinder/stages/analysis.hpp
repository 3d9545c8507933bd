#pragma once

#include <mapsight/pictures.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "chart/charts.hpp"
#include "design/assess.hpp"
#include "design/ground.hpp"
#include "level/sites.hpp"
#include "maze/left_out.hpp"
#include "wording.hpp"

namespace mapsight::basefinder {

/// What the stages that place bases and measure balance share.
struct AnalysisStage : Stage {
  Input<Mask> mask{this, "mask", "The pixels that can be walked on."};
  OptionalInput<Level> level{this, "level", "The maze as read, with its terrains' costs and its objects."};
  Parameter<bool> diagonals{this,
                            "diagonals",
                            false,
                            {.help = "Allows diagonal steps, of length 1.41, where both cells beside them are open."}};

 protected:
  [[nodiscard]] const Level& level_in(const Frame& frame) const {
    static const Level plain;
    return frame[level] != nullptr ? *frame[level] : plain;
  }

  [[nodiscard]] ChartMap map_of(const Level& read, const cv::Mat1b& open) const {
    ChartMap map{open, read.metric, read.origin, read.walls};
    require_analysable(open.size());
    for (const cv::Mat1b& cells : {map.metric.terrain, map.metric.fences}) {
      if (cells.empty() || cells.size() == open.size()) continue;
      throw Error("the mask is " + dimensions(open.size()) + ", but the level is " + dimensions(cells.size()));
    }
    map.metric.diagonals = *diagonals;
    map.units = {map.metric.counts_steps(), read.in_tiles, *diagonals};
    map.picture = read.picture;
    if (read.picture.size() == open.size()) map.left_out = report_closed_colours(read.picture, open, map.walls);
    return map;
  }

  [[nodiscard]] ChartMap map_in(const Frame& frame) const { return map_of(level_in(frame), frame[mask].pixels); }

  /// The map with the designer's picture, if there is one that can lie under it.
  [[nodiscard]] ChartMap with_art(ChartMap map, Frame& frame, const File* art) const {
    if (art == nullptr) return map;
    const Level& read = level_in(frame);
    if (read.isometric) {
      frame.warn("the chart shows an isometric map as a square grid, so the art is left out");
      return map;
    }
    map.art = decode_picture(art->bytes, art->name).pixels;
    constexpr double most_stretch = 0.02;
    const double shape = map.open.size().aspectRatio() * read.tile_size.aspectRatio();
    if (std::abs(map.art.size().aspectRatio() / shape - 1) > most_stretch) {
      frame.warn("the art is " + dimensions(map.art.size()) + ", which is not the shape of the map, " +
                 dimensions(map.open.size()) + ", so the chart may not line up with it");
    }
    return map;
  }

  /// Throws Error unless each is on open ground.
  static std::vector<Stand> open_stands(std::span<const NamedPosition> positions, Role role, const ChartMap& map,
                                        const Level& read) {
    std::vector<Stand> stands = stands_of(positions, role, map.open, map.origin);
    const auto first = std::ranges::find_if(stands, [](const Stand& stand) { return stand.cells.empty(); });
    if (first == stands.end()) return stands;
    throw Error(faults_of(std::span(stands.begin(), first + 1), role, map.open, read).front().first);
  }

  static void check_positions(Setup& setup, const Parameter<Node>& list) {
    if (std::string fault = fault_in_positions(*list, list.field().name); !fault.empty())
      setup.error(list.where(), fault);
  }
};

inline constexpr const char* art_help = "A picture of the whole map, at any size, to draw the chart over.";
inline constexpr const char* objectives_help = "Places to race for, each [x, y] or a name of the map's objects.";

/// What the stages that are given their bases share.
struct GivenBasesStage : AnalysisStage {
  OptionalInput<File> art{this, "art", art_help};
  FrameParameter<Node> bases{
      this, "bases", Node::of_list({}), {.help = "Up to 16 bases, each [x, y] or a name of the map's objects."}};
  FrameParameter<Node> objectives{this, "objectives", Node::of_list({}), {.help = objectives_help}};
  Parameter<double> narrowing{this,
                              "narrowing",
                              ChokeOptions{}.narrowing,
                              {.help = "A choke point is at most this share as wide as the rooms on both sides.",
                               .unit = "share",
                               .min = 0,
                               .max = 1}};
  Parameter<int> min_obstacle{
      this,
      "min_obstacle",
      ChokeOptions{}.min_obstacle,
      {.help = "A free-standing wall of less area neither makes a choke point nor splits a route.",
       .unit = "px",
       .min = 0,
       .max = max_analysed_pixels}};

  void prepare(Setup& setup) override {
    check_positions(setup, bases);
    check_positions(setup, objectives);
  }

 protected:
  static void require_base_count(std::size_t count, const Level& read) {
    if (count == 0) {
      const std::vector<std::string> names = object_names(read);
      throw Error("no bases are given; name them with --set bases=[[x,y],[x,y]]" +
                  (names.empty() ? "" : " or as the map's objects, with --set bases=[NAME,NAME]" + choices(names)));
    }
    if (count > max_bases)
      throw Error(counted(count, "base") + " are given, but the limit is " + std::to_string(max_bases));
  }

  /// With its chart.
  [[nodiscard]] Balance assess(const ChartMap& map, std::span<const Stand> homes, std::span<const Stand> goals) const {
    Balance found = assess_balance(map.open, sites_of(homes), sites_of(goals), {*narrowing, *min_obstacle}, map.metric);
    name_places(found, homes, goals, map.origin);
    found.units = map.units;
    found.walls = map.walls;
    found.chart = {chart_balance(map, found)};
    return found;
  }
};

}  // namespace mapsight::basefinder
