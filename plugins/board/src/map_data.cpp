#include "map_data.hpp"

namespace mapsight::board {

void describe(Record<Spawn>& spawn) {
  const auto count = [](const std::string& things) {
    return Spec{.help = "How many " + things + " appear.", .unit = things, .min = 0, .max = 1000};
  };
  spawn.required("battle", &Spawn::battle,
                 {.help = "The battles won by then.", .unit = "battles", .min = 0, .max = most_battles});
  spawn.field("enemy", &Spawn::enemy, count("enemies"));
  spawn.field("siren", &Spawn::siren, count("sirens"));
  spawn.field("mystery", &Spawn::mystery, count("mysteries"));
  spawn.field("boss", &Spawn::boss, count("bosses"));
}

void describe(Record<SirenMoves>& moves) {
  moves.field(
      "every", &SirenMoves::every,
      {.help = "Fleet moves between a siren's own, for each kind of siren.", .unit = "moves", .min = 1, .max = 100});
  moves.field("reach", &SirenMoves::reach, {.help = "A siren's longest move.", .unit = "cells", .min = 1, .max = 100});
}

void describe(Record<GateData>& gate) {
  gate.required("cells", &GateData::cells, {.help = "The cells that are shut."});
  gate.required("opened_by", &GateData::opened_by, {.help = "The cells that must all be cleared."});
}

void describe(Record<ClearModeData>& differences) {
  const MapSpecs specs;
  differences.field("layout", &ClearModeData::layout, specs.layout);
  differences.field("spawns", &ClearModeData::spawns, specs.spawns);
}

MapData in_clear_mode(MapData data, const ClearModeData& differences) {
  if (!differences.layout.is_null()) data.layout = differences.layout;
  return {.layout = std::move(data.layout),
          .spawns = differences.spawns.value_or(data.spawns),
          .walls = std::move(data.walls),
          .weights = std::move(data.weights)};
}

}  // namespace mapsight::board
