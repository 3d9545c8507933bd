#pragma once

#include <mapsight/errors.hpp>

#include "routing/sea.hpp"

namespace mapsight::pathfind {

/// A number with a fixed count of decimals.
std::string decimals(double value, int places = 2);

/// "the 2M enemy on C3", "the siren on A1".
std::string occupant(const Sea& sea, int cell);

}  // namespace mapsight::pathfind
