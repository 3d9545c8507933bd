#pragma once

#include <mapsight/record.hpp>

namespace mapsight::board {

/// How often things go wrong. Placing weighs its evidence by these.
struct Odds {
  double misread = 0.05;
  double missed_border = 0.15;
  double false_border = 0.02;
  double ignored_swipe = 0.2;
  double change = 0.1;
  double other_map = 0.1;
  double left_map = 0.0003;
};

inline void describe(Record<Odds>& odds) {
  const auto chance = [](std::string help) {
    return Spec{.help = std::move(help), .unit = "probability", .min = 1e-6, .max = 0.5};
  };
  odds.field("misread", &Odds::misread, chance("That a confidently read cell is wrong."));
  odds.field("missed_border", &Odds::missed_border, chance("That a border in sight is not found."));
  odds.field("false_border", &Odds::false_border, chance("That a confidently found border is wrong."));
  odds.field("ignored_swipe", &Odds::ignored_swipe, chance("That the device ignores a swipe."));
  odds.field("change", &Odds::change, chance("That a cell has changed since it was last seen."));
  odds.field("other_map", &Odds::other_map,
             chance("That a first picture is of none of the maps; a tenth of it for a named one."));
  odds.field("left_map", &Odds::left_map, chance("That a later picture is not of the board so far."));
}

}  // namespace mapsight::board
