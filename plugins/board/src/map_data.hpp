#pragma once

#include <mapsight/board/map.hpp>
#include <mapsight/record.hpp>

#include "table.hpp"

namespace mapsight::board {

using CellName = Located<std::string>;
using LinkData = std::array<CellName, 2>;

struct GateData {
  std::vector<CellName> cells;
  std::vector<CellName> opened_by;
};

/// A map as written, in a pipeline's `maps` or in a board file: not yet checked.
struct MapData {
  Node layout;
  std::vector<Located<Spawn>> spawns;
  bool ambush = false;
  int step_limit = 0;
  SirenMoves siren_moves;
  std::vector<LinkData> walls;
  std::vector<LinkData> portals;
  std::vector<GateData> gates;
  Node weights;
};

/// What a map has instead in clear mode.
struct ClearModeData {
  Node layout;
  std::optional<std::vector<Located<Spawn>>> spawns;
};

void describe(Record<Spawn>& spawn);
void describe(Record<SirenMoves>& moves);
void describe(Record<GateData>& gate);
void describe(Record<ClearModeData>& differences);

inline constexpr int most_battles = 1000;  ///< real maps have under 20

/// The declarations of a map's keys, which the stage and the board file share.
struct MapSpecs {
  Spec layout{.help = "Rows of the codes -- ++ SP __ ME MB MM MS MA, as a block of text or a list."};
  Spec spawns{.help = "What appears once so many battles are won."};
  Spec ambush{.help = "Whether fleets can be ambushed."};
  Spec step_limit{.help = "The longest move; 0 for no limit.", .unit = "cells", .min = 0, .max = 1000};
  Spec siren_moves{.help = "How sirens move, if they do."};
  Spec walls{.help = "Pairs of neighbouring cells with a wall between them."};
  Spec portals{.help = "Pairs of cells: entering the first leads to the second."};
  Spec gates{.help = "Cells that are shut until others are cleared."};
  Spec weights{.help = "Rows of numbers, one for each cell: targets with lower ones go first."};
};

/// The same map in clear mode: no ambush, step limit, moving siren, portal or gate. Walls stay.
MapData in_clear_mode(MapData data, const ClearModeData& differences);

/// Checks a map and builds it. It is of no use if there were errors.
Map read_map(const MapData& data, Findings& findings);

/// The cell of that name, or else an error and A1.
CellIndex read_cell(const CellName& name, const Grid<Tile>& layout, Findings& findings);
std::vector<CellIndex> read_cells(const std::vector<CellName>& names, const Grid<Tile>& layout, Findings& findings);

}  // namespace mapsight::board
