#pragma once

#include <mapsight/pictures.hpp>
#include <mapsight/plugin.hpp>
#include <mapsight/types/mask.hpp>

#include "chart/charts.hpp"
#include "design/ground.hpp"
#include "level/objects.hpp"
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

  [[nodiscard]] ChartMap map_in(const Frame& frame) const {
    ChartMap map{frame[mask].pixels, level_in(frame).metric, level_in(frame).origin};
    require_analysable(map.open.size());
    if (!map.metric.terrain.empty() && map.metric.terrain.size() != map.open.size()) {
      throw Error("the mask is " + dimensions(map.open.size()) + ", but the terrains are " +
                  dimensions(map.metric.terrain.size()));
    }
    map.metric.diagonals = *diagonals;
    return map;
  }

  [[nodiscard]] Units units_in(const Frame& frame) const {
    return {map_in(frame).metric.counts_steps(), level_in(frame).in_tiles};
  }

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

  /// The cells of some positions, each of which must be open. `label` gives "base A" for 0.
  static std::vector<cv::Point> open_cells(const ChartMap& map, std::span<const NamedPosition> positions,
                                           std::string (*label)(std::size_t)) {
    std::vector<cv::Point> cells;
    for (const auto& [position, name] : positions) {
      require_open(map.open, position, label(cells.size()) + (name.empty() ? "" : ' ' + quote(name)), map.origin);
      cells.push_back(position - map.origin);
    }
    return cells;
  }

  static std::string objective_label(std::size_t objective) { return "objective " + std::to_string(objective + 1); }

  static void check_positions(Setup& setup, const Parameter<Node>& list) {
    if (std::string fault = fault_in_positions(*list, list.field().name); !fault.empty())
      setup.error(list.where(), fault);
  }
};

inline constexpr const char* art_help = "A picture of the whole map, at any size, to draw the chart over.";
inline constexpr const char* objectives_help = "Places to race for, each [x, y] or a name of the map's objects.";

}  // namespace mapsight::basefinder
