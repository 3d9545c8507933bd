#pragma once

#include <mapsight/tiles/route.hpp>
#include <mapsight/tiles/world.hpp>

namespace mapsight::tiles {

/// A code, or a cell of the view. A name such as "B2" is both: the code counts if any cell has it.
struct Place {
  std::string text;
  std::optional<PackedCode> code{};
  std::optional<cv::Point> cell{};
};

/// Reads a code, a cell's name or [col, row]. Throws PipelineError for anything else.
Place read_place(const Node& node, const std::string& name);

struct Terrain {
  std::vector<std::string> walls;
  std::map<std::string, double> costs;  ///< of entering; at most `most_costs` codes
  bool diagonals = false;
};

inline constexpr std::size_t most_costs = 255;

/// Unseen cells are closed, and so is "??" unless it has a cost. The start itself may be anything. Of several cells
/// with the start's code, only those in the `view`, which is of this size, count.
/// The goal ".." is any other cell beside an unseen one.
Route find_route(const World& world, cv::Size view, const Place& from, const Place& to, const Terrain& terrain);

}  // namespace mapsight::tiles
