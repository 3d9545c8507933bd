#pragma once

#include "find/candidates.hpp"
#include "find/seams.hpp"

/// Screens that repeat on a lattice, and yet are seldom maps.
namespace mapsight::tiles {

/// Whether a picture is rows, like a menu: it repeats far better one way than the other, and its seams run one way too.
/// Neither alone would do. The ground of a platform game has seams one way, and a map may have a row of trees.
bool is_list(const Repetition& repetition, const Seams& seams);

/// Whether the middle of a picture is print: bold, thin and separate marks on plain paper, none much over `pitch` high.
/// The lines and the walls of a map are longer, and its pieces are thicker.
bool is_text(Pyramid& pyramid, double pitch);

}  // namespace mapsight::tiles
