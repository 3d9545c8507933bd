#pragma once

#include <mapsight/types/capture.hpp>
#include <mapsight/types/view.hpp>

#include "rule.hpp"

/// What a view says of the whole screen, once its cells are read.
namespace mapsight::classify {

/// Whether some cell has one of the cues. Marks that an object has claimed no longer count for other cells.
bool shows_any(const View& view, const Cues& cues);

/// The first of the states whose cues show, or nothing.
std::string first_shown(const View& view, const Named<Cues>& states);

/// Where a reading comes from.
struct ReadingSource {
  std::string from;  ///< the detector. The cue of its best sighting is the value
  std::string at;    ///< if not empty, only the sightings on the cell with this code count
  bool cells = false;
  std::optional<std::string> caption;
};

/// The cue of the best sighting by the stage `detector`, without that stage's name. Empty if there is none.
std::string value_seen(std::span<const Sighting> sightings, std::string_view detector);

/// Gives a view, or each of its cells, a reading. `of_screen` is the value among all sightings, on cells or not.
void add_reading(View& view, const std::string& name, const ReadingSource& source, std::string of_screen);

/// Whether the code is the cell's own, or that of something which shares the cell.
bool holds_code(const ViewCell& cell, const std::string& code);

/// A view of a capture's picture, in the pixels of the input as it came.
View in_input(View view, const Capture& capture);

}  // namespace mapsight::classify
