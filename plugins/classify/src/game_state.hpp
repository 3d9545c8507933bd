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

/// The number that the stage `reader` read best among these sightings, whose cues are "reader.NUMBER".
std::optional<int> number_read(std::span<const Sighting> sightings, std::string_view reader);

/// The same on the cell that has `code`, as its own or as its fleet's.
std::optional<int> number_on(const View& view, const std::string& code, std::string_view reader);

/// A view of a capture's picture, in the pixels of the input as it came.
View in_input(View view, const Capture& capture);

}  // namespace mapsight::classify
