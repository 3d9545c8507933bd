#pragma once

#include <mapsight/types/cells.hpp>

#include "report/changes.hpp"
#include "report/gallery.hpp"
#include "why/answer.hpp"

namespace mapsight::cli {

/// What the detectors of a run looked at, and the source that a new one would name. Null if no stage gave cells.
std::pair<const Cells*, std::string> cells_in(const Result& result);

/// What the page's script shows of one run: its picture, its cells with their answers, and what the detectors saw.
Json frame_data(const Result& result, Answers& answers, const Image* backdrop, std::span<const CellChange> changes,
                Gallery& gallery, int width);

}  // namespace mapsight::cli
