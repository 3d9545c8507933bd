#pragma once

#include <mapsight/board/map.hpp>
#include <set>

#include "tables/tables.hpp"
#include "writing/chapter.hpp"

/// From the records of one map to its rules.
namespace mapsight::chapters {

/// What the tables have on one map, in one of its two modes.
struct Source {
  const Tables* tables = nullptr;
  int id = 0;
  Datum record;
  std::optional<Datum> clear_mode;  ///< the fields that differ, if this is that mode

  [[nodiscard]] Datum field(const std::string& key) const;
};

/// A map in one mode, as far as it has been read.
struct Draft {
  board::Map map;
  CellIndex origin;                ///< the tables' column and row of A1
  Comments guesses;                ///< by the key whose value the tables do not give
  std::set<std::string> left_out;  ///< what the tables have and a chapter has not

  /// The cell that a list has as its row and column, at `first` and after it. Throws Error if it is off the map.
  [[nodiscard]] CellIndex cell(const Datum& list, std::size_t first = 0) const;
  /// The row of the spawn table, which is added if there is none.
  board::Spawn& spawn(int battle);
  /// Sets `poor_data`, so that the tracker trusts what it sees over the spawn table and the spawn cells.
  void distrust(const std::string& why);
};

/// Each step needs the ones above it. All throw Error for a damaged record.
void read_terrain(const Source& source, Draft& draft);
void read_buildings(const Source& source, Draft& draft);
void read_spawns(const Source& source, Draft& draft);
void read_events(const Source& source, Draft& draft);

/// All the steps, and the rules that one field gives.
Draft read_draft(const Source& source);

/// The parameters of the stage `board`. `clear_mode` is null for a map that has none.
Node board_keys(const board::Map& map, const board::Map* clear_mode);

/// "A1, B2".
std::string cell_names(const std::vector<CellIndex>& cells);

}  // namespace mapsight::chapters
