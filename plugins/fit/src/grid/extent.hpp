#pragma once

#include "grid/survey.hpp"

namespace mapsight::fit {

/// The extent that a grid's links bear out. It keeps to one side of a gap, drops the outer columns and rows that do
/// not belong, and then adds those that do.
lines::Extent adjust_extent(const lines::Grid& grid);

/// A survey's extent, or the larger part of it if its lines jump out of step somewhere. One stretched lattice can
/// pass near the lines of two boards that lie a fraction of a cell apart.
lines::Extent up_to_a_break(const Survey& survey);

}  // namespace mapsight::fit
