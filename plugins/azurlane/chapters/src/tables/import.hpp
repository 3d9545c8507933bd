#pragma once

#include <set>

#include "tables/tables.hpp"
#include "writing/chapter.hpp"

namespace mapsight::chapters {

/// A chapter, and what the report is to say of its maps.
struct Imported {
  std::string title;  ///< of its first map's part of the event
  Chapter chapter;
  std::map<std::string, std::set<std::string>> left_out;  ///< by the map's name
  std::vector<Finding> findings;                          ///< once it is written
};

/// By the name of the file.
using Import = std::map<std::string, Imported>;

/// The chapters of all maps, or of those of an event: its number, or a part of its name in any letter case.
/// Throws Error for a damaged record, and if no map is of that event.
Import import_tables(const Tables& tables, const std::optional<std::string>& event);

/// How many maps were imported, and how many have each kind of note.
std::string summary_of(const Import& imports);

/// The summary, and each map's guesses, what was left out of it and what `check` said.
std::string report_of(const Import& imports);

}  // namespace mapsight::chapters
