#pragma once

#include <mapsight/codec.hpp>

#include "simulation/game.hpp"

namespace mapsight::pathfind {

/// Totals over some games.
struct Tally {
  std::int64_t won = 0;
  std::int64_t unfinished = 0;  ///< these add nothing to the two sums
  std::int64_t extra_fights = 0;
  std::int64_t cost = 0;

  Tally& operator+=(const Tally& more);
};

struct Seeds {
  std::uint32_t first = 1;
  int count = 200;
};

Tally tally_policy(const board::Map& map, const Policy& policy, Seeds seeds);
/// The bound of foresight.hpp, which has no cost, on the map with nothing moving and no batteries or decoys.
Tally tally_foresight(board::Map map, Seeds seeds);

/// The results of several players on the same games.
struct Comparison {
  Seeds seeds;
  std::vector<std::string> players;  ///< the first is the baseline
  Named<std::vector<Tally>> maps;    ///< a tally for each player

  [[nodiscard]] std::vector<Tally> totals() const;
};

std::string to_text(const Comparison& comparison);
std::string to_json_line(const Comparison& comparison);

}  // namespace mapsight::pathfind
